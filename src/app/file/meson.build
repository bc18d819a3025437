app_sources += files(
  'wyrm-document-file.c',
  'wyrm-recovery-copy.c',
  'wyrm-recovery.c',
)

paths = configuration_data()
paths.set_quoted('WYRM_INSTALLED_EXAMPLES', datadir / 'wyrm' / 'examples')
paths.set_quoted('WYRM_SOURCE_EXAMPLES', meson.project_source_root() / 'data' / 'examples')
configure_file(output: 'wyrm-paths.h', configuration: paths)
