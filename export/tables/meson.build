export_sources += files(
  'wyrm-conform.c',
  'wyrm-packer.c',
  'wyrm-table-set.c',
  'wyrm-tight-packer.c',
)
