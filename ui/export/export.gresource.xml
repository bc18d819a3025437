<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/export">
    <file>wyrm-export-dialog.ui</file>
    <file>wyrm-export-view.ui</file>
  </gresource>
</gresources>
