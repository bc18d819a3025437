ui_sources += files(
  'wyrm-animation-form.c',
  'wyrm-delivery.c',
  'wyrm-motion-panel.c',
  'wyrm-path-plot.c',
)
