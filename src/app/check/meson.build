app_sources += files(
  'wyrm-check-scene.c',
  'wyrm-check.c',
)
