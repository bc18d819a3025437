app_file_lib = static_library('app-file',
  'wyrm-document-file.c', 'wyrm-recovery.c', 'wyrm-stash.c',
  c_args: [
    '-DWYRM_INSTALLED_EXAMPLES="@0@"'.format(datadir / 'wyrm' / 'examples'),
    '-DWYRM_SOURCE_EXAMPLES="@0@"'.format(meson.project_source_root() / 'data' / 'examples'),
  ],
  dependencies: [app_dep, gio])
app_file_dep = declare_dependency(link_with: app_file_lib, dependencies: [app_dep, gio])
