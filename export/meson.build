assembly = files(
  '6502/hardware.asm',
  '6502/motion.asm',
  '6502/scene-rom/collisions.asm',
  '6502/scene-rom/fair.asm',
  '6502/scene-rom/flickersort.asm',
  '6502/scene-rom/game.asm',
  '6502/scene-rom/kernel.asm',
  '6502/scene-rom/memory.asm',
  '6502/scene-rom/no-sort.asm',
  '6502/scene-rom/repossess.asm',
  '6502/scene-rom/rotate.asm',
  '6502/scene-rom/scene-rom.asm',
  '6502/scene-rom/settings.asm',
  '6502/scene-rom/sort.asm',
  '6502/sprite-rom/controls.asm',
  '6502/sprite-rom/draw-shifted.asm',
  '6502/sprite-rom/draw-widths.asm',
  '6502/sprite-rom/fireball.asm',
  '6502/sprite-rom/memory.asm',
  '6502/sprite-rom/settings.asm',
  '6502/sprite-rom/sprite-rom.asm',
)

engine = custom_target(
  input: '6502/build-engine.py',
  output: ['wyrm-engine-symbols.h', 'wyrm-engine-images.c'],
  command: [python, '@INPUT@', dasm.full_path(), meson.current_source_dir() / '6502/scene-rom', '@OUTPUT@'],
  depend_files: assembly,
)

kernels = custom_target(
  input: '6502/build-kernels.py',
  output: ['wyrm-kernel-symbols.h', 'wyrm-kernel-images.c'],
  command: [python, '@INPUT@', dasm.full_path(), meson.current_source_dir() / '6502/sprite-rom', '@OUTPUT@'],
  depend_files: assembly,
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
