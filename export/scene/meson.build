engine = custom_target(
  input: 'kernels/build-engine.py',
  output: ['wyrm-engine-symbols.h', 'wyrm-engine-images.c'],
  command: [python, '@INPUT@', dasm.full_path(), meson.current_source_dir() / 'kernels', '@OUTPUT@'],
  depend_files: files(
    '../kernels/hardware.asm', 'kernels/collisions.asm', 'kernels/fair.asm',
    'kernels/flickersort.asm', 'kernels/game.asm', 'kernels/kernel.asm', 'kernels/memory.asm',
    'kernels/no-sort.asm', 'kernels/repossess.asm', 'kernels/rotate.asm', 'kernels/scene-rom.asm',
    'kernels/settings.asm', 'kernels/sort.asm'),
)
