kernels = custom_target(
  input: 'kernels/build-kernels.py',
  output: ['wyrm-kernel-symbols.h', 'wyrm-kernel-images.c'],
  command: [python, '@INPUT@', dasm.full_path(), meson.current_source_dir() / 'kernels', '@OUTPUT@'],
  depend_files: [
    'kernels/controls.asm', 'kernels/draw-shifted.asm', 'kernels/draw-widths.asm',
    'kernels/hardware.asm', 'kernels/memory.asm', 'kernels/settings.asm', 'kernels/sprite-rom.asm',
  ],
)

export_lib = static_library('export',
  'wyrm-export.c', 'wyrm-include.c', 'wyrm-labels.c', 'wyrm-listing.c', 'wyrm-packer.c',
  'wyrm-png.c', 'wyrm-rom.c', 'wyrm-rom-plan.c', 'wyrm-rom-source.c', 'wyrm-rom-state.c',
  'wyrm-rom-steps.c', 'wyrm-tables.c', kernels,
  dependencies: [solve_dep, pixbuf])
export_dep = declare_dependency(link_with: export_lib, dependencies: [solve_dep, pixbuf])
