app_sources += files(
  'wyrm-export-job.c',
  'wyrm-stella.c',
)
