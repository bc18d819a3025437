subdir('source')
subdir('watch')
app_sources += files(
  'wyrm-game-finds.c',
  'wyrm-game.c',
  'wyrm-input-script.c',
  'wyrm-link-bytes.c',
  'wyrm-link-locate.c',
  'wyrm-link-tables.c',
  'wyrm-patch.c',
  'wyrm-survey.c',
  'wyrm-write-back.c',
)
