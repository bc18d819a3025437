export_sources += files(
  'wyrm-bank.c',
  'wyrm-c-arrays.c',
  'wyrm-include.c',
  'wyrm-index-tables.c',
  'wyrm-motion-include.c',
  'wyrm-routine.c',
  'wyrm-sections.c',
  'wyrm-template.c',
)
