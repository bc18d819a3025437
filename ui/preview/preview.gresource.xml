<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/preview">
    <file>wyrm-capture-panel.ui</file>
    <file>wyrm-check-window.ui</file>
    <file>wyrm-inspector.ui</file>
    <file>wyrm-preview-player.ui</file>
    <file>wyrm-preview.css</file>
  </gresource>
</gresources>
