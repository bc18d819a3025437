assembler = files('assemble.py')
assembly = files(
  'hardware.asm', 'motion.asm',

  'routines/memory.asm', 'routines/place.asm', 'routines/plain.asm', 'routines/prepare.asm',
  'routines/shifted.asm', 'routines/widths.asm',

  'routines/playfield-memory.asm', 'routines/playfield-prepare.asm', 'routines/playfield.asm',
  'routines/two-sprites-fours.asm', 'routines/two-sprites-memory.asm',
  'routines/two-sprites-pairs.asm', 'routines/two-sprites-place.asm',
  'routines/two-sprites-prepare.asm',
  'routines/wide-memory.asm', 'routines/wide-prepare.asm', 'routines/wide.asm',

  'scene-rom/collisions.asm', 'scene-rom/fair.asm', 'scene-rom/flickersort.asm',
  'scene-rom/game.asm', 'scene-rom/kernel.asm', 'scene-rom/memory.asm', 'scene-rom/no-sort.asm',
  'scene-rom/repossess.asm', 'scene-rom/rotate.asm', 'scene-rom/scene-rom.asm',
  'scene-rom/settings.asm', 'scene-rom/sort.asm', 'scene-rom/large.asm',
  'scene-rom/large-kernel.asm', 'scene-rom/no-large.asm',

  'sprite-rom/controls.asm', 'sprite-rom/draw-backdrop.asm', 'sprite-rom/draw-playfield.asm',
  'sprite-rom/draw-shifted.asm', 'sprite-rom/draw-wide.asm', 'sprite-rom/draw-widths.asm',
  'sprite-rom/fireball.asm', 'sprite-rom/memory.asm', 'sprite-rom/place.asm',
  'sprite-rom/players.asm', 'sprite-rom/settings.asm', 'sprite-rom/sprite-rom.asm',
  'sprite-rom/still.asm',
)
