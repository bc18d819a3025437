motion_sources = files('wyrm-motion-include.c', 'wyrm-mover.c')
