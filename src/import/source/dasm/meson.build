import_sources += files(
  'wyrm-collector.c',
  'wyrm-dasm-blocks.c',
  'wyrm-dasm-data.c',
  'wyrm-dasm-inputs.c',
  'wyrm-dasm-lines.c',
  'wyrm-dasm-reader.c',
  'wyrm-expression.c',
  'wyrm-line.c',
  'wyrm-names.c',
)
