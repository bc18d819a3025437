picture_ui_resources = gnome.compile_resources('wyrm-picture-resources',
  'wyrm-picture.gresource.xml', c_name: 'wyrm_picture')
picture_ui_lib = static_library('picture-ui',
  'wyrm-film-surface.c',
  'wyrm-film-view.c',
  'wyrm-picture-dialog.c',
  'wyrm-picture-form.c',
  'wyrm-picture-paste.c',
  'wyrm-underlay-panel.c',
  'wyrm-underlay.c',
  picture_ui_resources,
  dependencies: [adwaita, model_dep])
import_ui_parts += declare_dependency(link_whole: picture_ui_lib, dependencies: picture_import_dep)
