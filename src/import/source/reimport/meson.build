import_sources += files(
  'wyrm-exported-metadata.c',
  'wyrm-exported-picture.c',
  'wyrm-exported-rows.c',
  'wyrm-exported-tables.c',
  'wyrm-exported-scene.c',
  'wyrm-exported.c',
)
