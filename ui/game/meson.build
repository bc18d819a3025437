ui_sources += files(
  'wyrm-game-bar.c',
  'wyrm-game-gallery.c',
  'wyrm-game-open.c',
  'wyrm-game-page.c',
  'wyrm-game-settings.c',
  'wyrm-game-sharers.c',
  'wyrm-game-tv.c',
  'wyrm-game-window.c',
  'wyrm-write-back-dialog.c',
)
