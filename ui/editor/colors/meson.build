ui_sources += files(
  'wyrm-colors.c',
  'wyrm-mixes.c',
  'wyrm-palette-file.c',
  'wyrm-swatch-form.c',
  'wyrm-swatch-row.c',
)
