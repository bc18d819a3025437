source_ui_resources = gnome.compile_resources('wyrm-source-resources',
  'wyrm-source.gresource.xml', c_name: 'wyrm_source')
source_ui_lib = static_library('source-ui',
  'wyrm-source-dialog.c',
  'wyrm-table-form.c',
  'wyrm-table-item.c',
  'wyrm-table-list.c',
  source_ui_resources,
  dependencies: [adwaita, model_dep])
import_ui_parts += declare_dependency(link_whole: source_ui_lib, dependencies: source_import_dep)
