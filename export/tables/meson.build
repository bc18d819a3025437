export_sources += files(
  'wyrm-conform.c',
  'wyrm-fixed-start.c',
  'wyrm-overlap-search.c',
  'wyrm-packed-set.c',
  'wyrm-packer.c',
  'wyrm-picture-tables.c',
  'wyrm-player-tables.c',
  'wyrm-table-set.c',
  'wyrm-tight-packer.c',
)
