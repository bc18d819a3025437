subdir('common')
subdir('preview')
subdir('lab')
subdir('studio')
subdir('import')
subdir('export')
subdir('motion')

shell_resources = gnome.compile_resources('wyrm-shell-resources', 'wyrm-shell.gresource.xml',
  c_name: 'wyrm_shell', source_dir: meson.project_source_root() / 'data')
shell_needs = [
  app_file_dep,
  app_preview_dep,
  common_ui_dep,
  export_dep,
  export_ui_dep,
  import_ui_dep,
  motion_ui_dep,
  preview_ui_dep,
  studio_dep,
]
shell_lib = static_library('shell',
  'welcome/wyrm-welcome.c',
  'wyrm-application.c',
  'wyrm-disk-banner.c',
  'wyrm-export-dialog.c',
  'wyrm-features.c',
  'wyrm-open.c',
  'wyrm-play.c',
  'wyrm-preferences.c',
  'wyrm-recovery-offer.c',
  'wyrm-save.c',
  'wyrm-shortcuts.c',
  'wyrm-undo.c',
  'wyrm-window.c',
  shell_resources,
  # Only for compiling: a library that is linked whole would otherwise be copied into this one.
  dependencies: [adwaita, model_dep])
# Whole, because nothing refers to the resources by name.
shell_dep = declare_dependency(link_whole: shell_lib, dependencies: shell_needs)

wyrm = executable('wyrm', 'wyrm-main.c', dependencies: shell_dep, install: true)
