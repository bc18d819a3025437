ui_sources += files(
  'wyrm-export-dialog.c',
  'wyrm-export-view.c',
  'wyrm-layout-form.c',
)
