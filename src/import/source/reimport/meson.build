import_sources += files(
  'wyrm-exported-rows.c',
  'wyrm-exported-scene.c',
  'wyrm-exported.c',
)
