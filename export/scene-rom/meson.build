export_sources += files(
  'wyrm-animation-timer.c',
  'wyrm-scene-art.c',
  'wyrm-scene-large.c',
  'wyrm-scene-plan.c',
  'wyrm-scene-reference.c',
  'wyrm-scene-rom.c',
  'wyrm-scene-source.c',
  'wyrm-scene-tables.c',
)
