studio_resources = gnome.compile_resources('wyrm-studio-resources', 'wyrm-studio.gresource.xml',
  c_name: 'wyrm_studio')
studio_needs = [workspace_dep, common_ui_dep]
studio_lib = static_library('studio',
  'wyrm-actions.c',
  'wyrm-canvas-gutter.c',
  'wyrm-canvas-picture.c',
  'wyrm-canvas.c',
  'wyrm-chip.c',
  'wyrm-colors.c',
  'wyrm-easel.c',
  'wyrm-form.c',
  'wyrm-picture.c',
  'wyrm-prompts.c',
  'wyrm-sidebar.c',
  'wyrm-strip.c',
  'wyrm-studio.c',
  'wyrm-swatch-row.c',
  'wyrm-tia-palette.c',
  'wyrm-timeline.c',
  'wyrm-viewport.c',
  studio_resources,
  dependencies: studio_needs)
studio_dep = declare_dependency(link_with: studio_lib, dependencies: studio_needs)
