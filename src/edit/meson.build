edit_lib = static_library('edit',
  'wyrm-cursor.c', 'wyrm-history.c', 'wyrm-mask.c', 'wyrm-paint.c', 'wyrm-steps.c',
  'wyrm-swatches.c', 'wyrm-template.c', 'wyrm-track.c',
  dependencies: model_dep)
edit_dep = declare_dependency(link_with: edit_lib, dependencies: model_dep)
