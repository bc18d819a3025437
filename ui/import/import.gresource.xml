<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/import">
    <file>picture/wyrm-picture-dialog.ui</file>
    <file>report/wyrm-import-report.ui</file>
    <file>source/wyrm-source-dialog.ui</file>
    <file>source/wyrm-table-list.ui</file>
  </gresource>
</gresources>
