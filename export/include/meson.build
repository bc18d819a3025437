export_sources += files(
  'wyrm-basic-export.c',
  'wyrm-include.c',
  'wyrm-index-tables.c',
  'wyrm-motion-include.c',
  'wyrm-routine.c',
  'wyrm-template.c',
)
