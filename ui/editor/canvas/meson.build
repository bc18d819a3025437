ui_sources += files(
  'wyrm-canvas-guides.c',
  'wyrm-canvas-gutter.c',
  'wyrm-canvas-picture.c',
  'wyrm-canvas-rules.c',
  'wyrm-canvas.c',
  'wyrm-live-form.c',
  'wyrm-underlay-layer.c',
  'wyrm-viewport.c',
)
