export_resources = gnome.compile_resources('wyrm-export-resources', 'wyrm-export.gresource.xml',
  c_name: 'wyrm_export_ui')
export_ui_lib = static_library('export-ui',
  'wyrm-export-view.c',
  'wyrm-layout-form.c',
  'wyrm-reexport.c',
  export_resources,
  dependencies: [adwaita, model_dep])
# Whole, because nothing refers to the resources by name.
export_ui_dep = declare_dependency(link_whole: export_ui_lib, dependencies: export_dep)
