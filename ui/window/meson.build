ui_sources += files(
  'wyrm-disk-banner.c',
  'wyrm-open.c',
  'wyrm-play.c',
  'wyrm-preferences.c',
  'wyrm-recovery-offer.c',
  'wyrm-save.c',
  'wyrm-shortcuts.c',
  'wyrm-undo.c',
  'wyrm-welcome.c',
  'wyrm-window.c',
)
