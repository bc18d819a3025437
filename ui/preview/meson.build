ui_sources += files(
  'wyrm-backdrop-prompt.c',
  'wyrm-capture-panel.c',
  'wyrm-check-window.c',
  'wyrm-inspector.c',
  'wyrm-preview-pane.c',
  'wyrm-preview-player-controls.c',
  'wyrm-preview-player.c',
  'wyrm-preview-zoom.c',
  'wyrm-scanline-view.c',
  'wyrm-tv-view.c',
  'wyrm-twin-view.c',
)
