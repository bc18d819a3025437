app_sources += files(
  'wyrm-flicker-report.c',
  'wyrm-flicker-summary.c',
  'wyrm-lab-state.c',
)
