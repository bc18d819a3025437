# Each folder lists its sources, and has its templates and styles in FOLDER.gresource.xml.
ui_sources = files('wyrm-application.c')
foreach folder : ['common', 'window', 'preview', 'lab', 'game', 'editor', 'export', 'motion', 'import']
  subdir(folder)
  ui_sources += gnome.compile_resources(folder + '-resources', folder / folder + '.gresource.xml',
    c_name: 'wyrm_' + folder, source_dir: [folder, meson.project_source_root() / 'data'])[0]
endforeach

# Linked whole, because nothing refers to the resources by name. It depends on the other libraries
# only there, or they would be copied into it.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, c_pch: adwaita_pch,
    dependencies: [adwaita, model_dep]),
  dependencies: [adwaita, app_dep])

wyrm = executable('wyrm', 'wyrm-main.c', dependencies: ui_dep, install: true)
