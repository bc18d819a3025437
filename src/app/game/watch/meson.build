app_sources += files(
  'wyrm-drawn-lines.c',
  'wyrm-figures.c',
  'wyrm-finds.c',
  'wyrm-gallery.c',
  'wyrm-lay-out.c',
  'wyrm-seen-link.c',
  'wyrm-seen-sprite.c',
  'wyrm-sequences.c',
  'wyrm-spot-players.c',
  'wyrm-spot-playfields.c',
  'wyrm-unreached.c',
)
