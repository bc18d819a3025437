export_sources += files(
  'wyrm-asm-names.c',
  'wyrm-excerpt.c',
  'wyrm-listing-colors.c',
  'wyrm-listing.c',
  'wyrm-user-labels.c',
)
