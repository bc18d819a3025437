<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="wyrm">
  <schema id="org.wyrm.Wyrm" path="/org/wyrm/Wyrm/">
    <key name="stella-command" type="s">
      <default>''</default>
      <summary>Stella command</summary>
      <description>The program that plays ROMs. If empty, stella is found on PATH.</description>
    </key>
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>The documents that were last opened or saved, newest first</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 720)</default>
      <summary>Width and height of the window that was last closed</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window that was last closed was maximized</summary>
    </key>
    <key name="export-format" type="s">
      <default>'dasm'</default>
      <summary>The format of the last export</summary>
    </key>
    <key name="palette-file" type="ay">
      <default>b''</default>
      <summary>Stella palette file</summary>
      <description>The RGB in which TIA values are shown. If empty, Stella’s standard palette.</description>
    </key>
  </schema>
</schemalist>
