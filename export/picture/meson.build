picture_sources = files()
