subdir('common')
subdir('preview')
subdir('studio')
