<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/lab">
    <file>wyrm-field-panel.ui</file>
    <file>wyrm-flicker-lab.ui</file>
    <file>wyrm-method-comparison.ui</file>
  </gresource>
</gresources>
