app_sources += files(
  'wyrm-backdrop-loader.c',
  'wyrm-pacer.c',
  'wyrm-preview-backdrop.c',
  'wyrm-preview-cartridge.c',
  'wyrm-preview-lab.c',
  'wyrm-preview-sprite.c',
  'wyrm-preview.c',
  'wyrm-rewind.c',
  'wyrm-rom-loader.c',
  'wyrm-screen.c',
)
