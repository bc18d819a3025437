picture_sources = files('wyrm-gif.c', 'wyrm-reel.c', 'wyrm-sheet.c')
