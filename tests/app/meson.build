subdir('file')
subdir('preview')
