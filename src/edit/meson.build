edit_lib = static_library('edit',
  'wyrm-cursor.c', 'wyrm-floats.c', 'wyrm-history.c', 'wyrm-mask.c', 'wyrm-paint.c', 'wyrm-region.c',
  'wyrm-reshape.c', 'wyrm-steps.c',
  'wyrm-swatches.c', 'wyrm-template.c', 'wyrm-template-art.c', 'wyrm-track.c',
  dependencies: fit_dep)
edit_dep = declare_dependency(link_with: edit_lib, dependencies: fit_dep)
