kernel_files = files(
  'controls.asm', 'draw-shifted.asm', 'draw-widths.asm', 'hardware.asm', 'memory.asm',
  'settings.asm', 'sprite-rom.asm',
)
