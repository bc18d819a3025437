motion_resources = gnome.compile_resources('wyrm-motion-resources', 'wyrm-motion.gresource.xml',
  c_name: 'wyrm_motion')
motion_ui_lib = static_library('motion-ui',
  'wyrm-animation-form.c',
  'wyrm-delivery.c',
  'wyrm-motion-panel.c',
  'wyrm-path-plot.c',
  motion_resources,
  dependencies: [adwaita, model_dep])
# Whole, because nothing refers to the resources by name.
motion_ui_dep = declare_dependency(link_whole: motion_ui_lib, dependencies: [export_dep, math])
