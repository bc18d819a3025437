ui_sources += files(
  'wyrm-strip.c',
  'wyrm-timeline.c',
)
