app_sources += files(
  'wyrm-capture.c',
  'wyrm-player-recording.c',
)
