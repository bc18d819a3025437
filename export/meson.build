subdir('kernels')
subdir('layout')
subdir('motion')
subdir('picture')
subdir('scene')

kernels = custom_target(
  input: 'kernels/build-kernels.py',
  output: ['wyrm-kernel-symbols.h', 'wyrm-kernel-images.c'],
  command: [python, '@INPUT@', dasm.full_path(), meson.current_source_dir() / 'kernels', '@OUTPUT@'],
  depend_files: kernel_files,
)

export_lib = static_library('export',
  'wyrm-export.c', 'wyrm-include.c', 'wyrm-labels.c', 'wyrm-listing.c', 'wyrm-packer.c',
  'wyrm-png.c', 'wyrm-rom.c', 'wyrm-rom-plan.c', 'wyrm-rom-source.c', 'wyrm-rom-state.c',
  'wyrm-rom-steps.c', 'wyrm-tables.c', kernels, layout_sources, motion_sources, picture_sources,
  scene_sources,
  dependencies: [flicker_dep, solve_dep, giflib, math, pixbuf])
export_dep = declare_dependency(link_with: export_lib, dependencies: [flicker_dep, solve_dep, pixbuf])
