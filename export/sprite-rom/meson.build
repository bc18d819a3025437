export_sources += files(
  'wyrm-sprite-rom-backdrop.c',
  'wyrm-sprite-rom-kernels.c',
  'wyrm-sprite-rom-plan.c',
  'wyrm-sprite-rom-source.c',
  'wyrm-sprite-rom-state.c',
  'wyrm-sprite-rom-steps.c',
  'wyrm-sprite-rom.c',
)
