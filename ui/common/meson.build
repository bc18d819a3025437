ui_sources += files(
  'wyrm-actions.c',
  'wyrm-activity.c',
  'wyrm-cairo.c',
  'wyrm-chip.c',
  'wyrm-dialogs.c',
  'wyrm-form.c',
  'wyrm-image-surface.c',
  'wyrm-loss-marks.c',
  'wyrm-menus.c',
  'wyrm-scene-picture.c',
  'wyrm-settings.c',
  'wyrm-ticker.c',
)
