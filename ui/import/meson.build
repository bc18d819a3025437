ui_sources += files(
  'wyrm-document-import.c',
  'wyrm-importing.c',
)
subdir('picture')
subdir('report')
subdir('source')
