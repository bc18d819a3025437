app_sources += files(
  'wyrm-document-file.c',
  'wyrm-recovery-copy.c',
  'wyrm-recovery.c',
)
