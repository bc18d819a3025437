<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="wyrm">
  <schema id="org.wyrm.Wyrm" path="/org/wyrm/Wyrm/">
    <key name="stella-command" type="s">
      <default>''</default>
      <summary>Stella command</summary>
      <description>The program that plays ROMs. If empty, stella is found on PATH.</description>
    </key>
    <key name="dasm-program" type="s">
      <default>''</default>
      <summary>The dasm that assembles games, or empty for the one on PATH</summary>
    </key>
    <key name="build-commands" type="a{sv}">
      <default>{}</default>
      <summary>By the URI of a game, the command that builds it and the ROM that this writes</summary>
    </key>
    <key name="agreed-games" type="as">
      <default>[]</default>
      <summary>The URIs of a document and of the game that it may write to, with a space between</summary>
    </key>
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>The documents that were last opened or saved, newest first</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>Width and height of the window that was last closed, or zeros to suit the screen</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window that was last closed was maximized</summary>
    </key>
    <key name="style" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>The style: 0 for that of the system, 1 for light and 2 for dark</summary>
    </key>
    <key name="sidebar-visible" type="b">
      <default>true</default>
      <summary>Whether the list of sprites is unfolded</summary>
    </key>
    <key name="sidebar-size" type="i">
      <default>0</default>
      <summary>The width of the list of sprites in pixels, or 0 for one that suits the window</summary>
    </key>
    <key name="side-visible" type="b">
      <default>true</default>
      <summary>Whether the panel of the preview and the colours is unfolded</summary>
    </key>
    <key name="side-size" type="i">
      <default>0</default>
      <summary>The width of the panel of the preview and the colours in pixels, or 0 for one that suits the window</summary>
    </key>
    <key name="preview-visible" type="b">
      <default>true</default>
      <summary>Whether the preview is unfolded</summary>
    </key>
    <key name="preview-size" type="i">
      <default>0</default>
      <summary>The height of the preview in pixels, or 0 for one that suits the window</summary>
    </key>
    <key name="timeline-visible" type="b">
      <default>true</default>
      <summary>Whether the timeline is unfolded</summary>
    </key>
    <key name="timeline-size" type="i">
      <default>0</default>
      <summary>The height of the timeline in pixels, or 0 for one that suits the window</summary>
    </key>
    <key name="preview-zoom" type="i">
      <range min="0" max="8"/>
      <default>1</default>
      <summary>How many times the preview is enlarged, or 0 to fit the sprite</summary>
    </key>
    <key name="preview-follows" type="b">
      <default>true</default>
      <summary>Whether an enlarged preview keeps the sprite in sight</summary>
    </key>
    <key name="preview-side-by-side" type="b">
      <default>false</default>
      <summary>Whether the preview shows NTSC and PAL</summary>
    </key>
    <key name="view-options" type="a{si}">
      <default>{}</default>
      <summary>The options of the tools and the canvas, by the names of their commands</summary>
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
