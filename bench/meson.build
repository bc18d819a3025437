subdir('console')
subdir('export')
subdir('editor')
