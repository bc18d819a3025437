import_sources += files(
  'wyrm-c-arrays.c',
  'wyrm-column-builder.c',
  'wyrm-columns.c',
  'wyrm-guess.c',
  'wyrm-pick.c',
  'wyrm-source.c',
  'wyrm-spe.c',
  'wyrm-sprite-builder.c',
  'wyrm-sprite-defaults.c',
  'wyrm-table-import.c',
)
subdir('dasm')
subdir('basic')
subdir('reimport')
