app_sources += files(
  'wyrm-export-file.c',
  'wyrm-export-job.c',
  'wyrm-stella.c',
)
