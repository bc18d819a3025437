layout_sources = []
