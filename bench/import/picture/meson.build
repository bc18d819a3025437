benchmark('picture-import', executable('bench-picture-import', 'bench-picture-import.c',
  dependencies: [picture_import_dep, export_dep]), env: test_env, timeout: 300)
