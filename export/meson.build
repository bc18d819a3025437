subdir('kernels')
subdir('scene')

kernels = custom_target(
  input: 'kernels/build-kernels.py',
  output: ['wyrm-kernel-symbols.h', 'wyrm-kernel-images.c'],
  command: [python, '@INPUT@', dasm.full_path(), meson.current_source_dir() / 'kernels', '@OUTPUT@'],
  depend_files: kernel_files,
)

routines = gnome.compile_resources('wyrm-routine-resources', '6502/routines/routines.gresource.xml',
  source_dir: '6502/routines', c_name: 'wyrm_routine')

export_sources = [kernels, engine, routines, files('wyrm-export.c')]
foreach folder : ['tables', 'asm', 'include', 'sprite-rom', 'scene-rom', 'image']
  subdir(folder)
endforeach

export_lib = static_library('export', export_sources,
  dependencies: [flicker_dep, solve_dep, giflib, math, pixbuf])
export_dep = declare_dependency(link_with: export_lib, dependencies: [flicker_dep, solve_dep, pixbuf])
