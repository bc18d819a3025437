<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm">
    <file>wyrm-capture-panel.ui</file>
    <file>wyrm-check-window.ui</file>
    <file>wyrm-inspector.ui</file>
    <file>wyrm-monitor.ui</file>
    <file>wyrm-preview.css</file>
  </gresource>
</gresources>
