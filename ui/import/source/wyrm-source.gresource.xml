<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/import">
    <file>wyrm-source-dialog.ui</file>
    <file>wyrm-table-list.ui</file>
  </gresource>
</gresources>
