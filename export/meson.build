export_lib = static_library('export',
  'wyrm-export.c', 'wyrm-png.c',
  dependencies: [solve_dep, pixbuf])
export_dep = declare_dependency(link_with: export_lib, dependencies: [solve_dep, pixbuf])
