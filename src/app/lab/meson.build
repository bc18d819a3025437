app_sources += files(
  'wyrm-flicker-report.c',
  'wyrm-lab-state.c',
)
