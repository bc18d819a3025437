import_sources += files(
  'wyrm-aseprite.c',
  'wyrm-frame-guess.c',
  'wyrm-gif-read.c',
  'wyrm-image-clips.c',
  'wyrm-image-sequence.c',
  'wyrm-picture-fit.c',
  'wyrm-picture-import.c',
  'wyrm-png-read.c',
  'wyrm-quantizer.c',
)
