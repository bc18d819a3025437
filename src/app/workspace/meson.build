workspace_lib = static_library('workspace',
  'wyrm-clipping.c', 'wyrm-commands.c', 'wyrm-commands-cells.c', 'wyrm-commands-color.c',
  'wyrm-commands-frames.c', 'wyrm-commands-rows.c', 'wyrm-commands-sprite.c',
  'wyrm-commands-view.c', 'wyrm-edit.c', 'wyrm-remarks.c',
  'wyrm-rows.c', 'wyrm-selection.c', 'wyrm-stroke.c',
  'wyrm-tools.c', 'wyrm-workspace.c',
  dependencies: app_dep)
workspace_dep = declare_dependency(link_with: workspace_lib, dependencies: app_dep)
