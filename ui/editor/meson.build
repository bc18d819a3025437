ui_sources += files(
  'wyrm-add-sprite.c',
  'wyrm-canvas-size.c',
  'wyrm-clipboard.c',
  'wyrm-editor-view.c',
  'wyrm-object-list.c',
  'wyrm-prompts.c',
  'wyrm-sidebar.c',
  'wyrm-sprite-page.c',
  'wyrm-sprite-properties.c',
  'wyrm-status.c',
  'wyrm-toolbox.c',
  'wyrm-underlay-form.c',
  'wyrm-view-options.c',
)
subdir('canvas')
subdir('colors')
subdir('timeline')
