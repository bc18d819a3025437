export_sources += files(
  'wyrm-asm-names.c',
  'wyrm-excerpt.c',
  'wyrm-listing.c',
)
