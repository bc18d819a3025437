ui_sources += files(
  'wyrm-color-list.c',
  'wyrm-image-view.c',
  'wyrm-picture-dialog.c',
  'wyrm-picture-form.c',
  'wyrm-picture-paste.c',
)
