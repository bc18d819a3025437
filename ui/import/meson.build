ui_sources += files(
  'wyrm-importing.c',
)
subdir('picture')
subdir('source')
