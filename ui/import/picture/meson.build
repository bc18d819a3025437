ui_sources += files(
  'wyrm-image-view.c',
  'wyrm-picture-dialog.c',
  'wyrm-picture-form.c',
  'wyrm-picture-paste.c',
)
