<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/routines">
    <file>memory.asm</file>
    <file>place.asm</file>
    <file>plain.asm</file>
    <file>prepare.asm</file>
    <file>shifted.asm</file>
    <file>widths.asm</file>
  </gresource>
</gresources>
