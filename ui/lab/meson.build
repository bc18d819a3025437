ui_sources += files(
  'wyrm-field-panel.c',
  'wyrm-flicker-lab.c',
  'wyrm-flicker-table.c',
  'wyrm-method-comparison.c',
  'wyrm-scene-prompts.c',
  'wyrm-scene-view-draw.c',
  'wyrm-scene-view.c',
)
