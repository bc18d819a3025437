<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm">
    <file alias="icons/scalable/apps/org.wyrm.Wyrm.svg">icons/org.wyrm.Wyrm.svg</file>
    <file>examples/dolphin.wyrm</file>
    <file>examples/dragon.wyrm</file>
    <file>examples/dragon-flicker.wyrm</file>
    <file>examples/seventeen.wyrm</file>
    <file>examples/swarm.wyrm</file>
    <file>style.css</file>
    <file>welcome/wyrm-welcome.ui</file>
    <file>wyrm-disk-banner.ui</file>
    <file>wyrm-export-dialog.ui</file>
    <file>wyrm-preferences.ui</file>
    <file>wyrm-window.ui</file>
  </gresource>
</gresources>
