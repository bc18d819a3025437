<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/import">
    <file>wyrm-picture-dialog.ui</file>
    <file>wyrm-picture-form.ui</file>
    <file>wyrm-underlay-panel.ui</file>
  </gresource>
</gresources>
