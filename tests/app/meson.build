subdir('file')
subdir('preview')
subdir('workspace')
