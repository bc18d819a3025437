ui_sources += files(
  'wyrm-canvas-gutter.c',
  'wyrm-canvas-picture.c',
  'wyrm-canvas.c',
  'wyrm-underlay-panel.c',
  'wyrm-underlay-layer.c',
  'wyrm-viewport.c',
)
