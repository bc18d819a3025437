export_sources += files(
  'wyrm-clip-renderer.c',
  'wyrm-gif-writer.c',
  'wyrm-gif.c',
  'wyrm-png-strip.c',
  'wyrm-png.c',
  'wyrm-screen-gif.c',
  'wyrm-sheet.c',
)
