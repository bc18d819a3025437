subdir('6502')

export_sources = files('options/wyrm-export-options.c', 'wyrm-export.c')
foreach folder : ['rom', 'tables', 'asm', 'include', 'basic', 'sprite-rom', 'scene-rom', 'image']
  subdir(folder)
endforeach

export_lib = static_library('export', export_sources, c_pch: gio_pch,
  dependencies: [flicker_dep, solve_dep, giflib, math, pixbuf])
export_dep = declare_dependency(link_with: export_lib, dependencies: [flicker_dep, solve_dep, pixbuf])
