oracle_lib = static_library('wyrm-oracle',
  'wyrm-oracle.c', 'wyrm-oracle-compare.c',
  c_args: [
    '-DWYRM_PYTHON="@0@"'.format(python.full_path()),
    '-DWYRM_STELLA_FRAMES="@0@"'.format(meson.current_source_dir() / 'stella-frames'),
  ],
  dependencies: [console_dep, gio],
)
oracle_dep = declare_dependency(link_with: oracle_lib, dependencies: [console_dep, gio])
