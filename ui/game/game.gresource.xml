<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/game">
    <file>game.css</file>
    <file>wyrm-write-back-dialog.ui</file>
    <file>examples/moth/art.asm</file>
    <file>examples/moth/moth.asm</file>
  </gresource>
</gresources>
