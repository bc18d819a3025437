subdir('picture')
subdir('source')
