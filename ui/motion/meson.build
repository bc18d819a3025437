ui_sources += files(
  'wyrm-motion-panel.c',
  'wyrm-path-plot.c',
)
