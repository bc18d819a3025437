<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/common">
    <file>wyrm-form.ui</file>
  </gresource>
</gresources>
