<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm">
    <file>wyrm-monitor.ui</file>
    <file>wyrm-preview.css</file>
  </gresource>
</gresources>
