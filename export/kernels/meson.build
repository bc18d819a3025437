kernel_files = files(
  'controls.asm', 'draw-shifted.asm', 'draw-widths.asm', 'fireball.asm', 'hardware.asm',
  'memory.asm', 'motion.asm', 'settings.asm', 'sprite-rom.asm',
)
