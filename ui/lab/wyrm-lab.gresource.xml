<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/lab">
    <file>wyrm-gallery.ui</file>
    <file>wyrm-flicker-lab.ui</file>
  </gresource>
</gresources>
