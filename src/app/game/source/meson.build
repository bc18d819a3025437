app_sources += files(
  'wyrm-assembler.c',
  'wyrm-build.c',
  'wyrm-byte-map.c',
  'wyrm-diff.c',
  'wyrm-game-text.c',
  'wyrm-rewrite.c',
  'wyrm-scan-dasm.c',
  'wyrm-scan-other.c',
  'wyrm-spelling.c',
)
