import_sources += files(
  'wyrm-basic-blocks.c',
  'wyrm-basic.c',
)
