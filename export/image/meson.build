export_sources += files(
  'wyrm-clip-renderer.c',
  'wyrm-gif.c',
  'wyrm-png-strip.c',
  'wyrm-png.c',
  'wyrm-sheet.c',
)
