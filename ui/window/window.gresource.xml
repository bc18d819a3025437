<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/window">
    <file>menus/clips.ui</file>
    <file>menus/draw.ui</file>
    <file>menus/edit.ui</file>
    <file>menus/frames.ui</file>
    <file>menus/game.ui</file>
    <file>menus/main.ui</file>
    <file>menus/preview.ui</file>
    <file>menus/rows.ui</file>
    <file>menus/scene.ui</file>
    <file>menus/sprite.ui</file>
    <file>menus/standard.ui</file>
    <file>menus/swatches.ui</file>
    <file>menus/view.ui</file>
    <file>menus/zoom.ui</file>
    <file>wyrm-command-search.ui</file>
    <file>wyrm-disk-banner.ui</file>
    <file>wyrm-preferences.ui</file>
    <file>wyrm-welcome.ui</file>
    <file>wyrm-window.ui</file>
  </gresource>
  <gresource prefix="/org/wyrm/Wyrm">
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.wyrm.Wyrm.svg">icons/org.wyrm.Wyrm.svg</file>
    <file>examples/castle.wyrm</file>
    <file>examples/dolphin.wyrm</file>
    <file>examples/dragon-flicker.wyrm</file>
    <file>examples/dragon-layers.wyrm</file>
    <file>examples/dragon-raid.wyrm</file>
    <file>examples/dragon.wyrm</file>
    <file>examples/font.wyrm</file>
    <file>examples/quest.wyrm</file>
    <file>examples/seventeen.wyrm</file>
    <file>examples/swarm.wyrm</file>
    <file>examples/title.wyrm</file>
  </gresource>
</gresources>
