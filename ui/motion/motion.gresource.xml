<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/motion">
    <file>wyrm-motion-panel.ui</file>
  </gresource>
</gresources>
