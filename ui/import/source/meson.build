ui_sources += files(
  'wyrm-source-dialog.c',
  'wyrm-table-form.c',
  'wyrm-table-item.c',
  'wyrm-table-list.c',
)
