motion_sources = files()
