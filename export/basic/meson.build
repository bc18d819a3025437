export_sources += files(
  'wyrm-basic-demo.c',
  'wyrm-basic-export.c',
  'wyrm-basic-kernel.c',
  'wyrm-basic-pictures.c',
  'wyrm-basic-players.c',
  'wyrm-basic-playfield.c',
)
