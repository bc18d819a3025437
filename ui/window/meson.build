ui_sources += files(
  'wyrm-command-search.c',
  'wyrm-disk-banner.c',
  'wyrm-export-history.c',
  'wyrm-open.c',
  'wyrm-play.c',
  'wyrm-preferences.c',
  'wyrm-recovery-offer.c',
  'wyrm-save.c',
  'wyrm-shortcuts.c',
  'wyrm-welcome.c',
  'wyrm-window-commands.c',
  'wyrm-window.c',
)
