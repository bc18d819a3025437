<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/studio">
    <file>studio.css</file>
    <file>menus/clips.ui</file>
    <file>menus/draw.ui</file>
    <file>menus/edit.ui</file>
    <file>menus/frames.ui</file>
    <file>menus/preview.ui</file>
    <file>menus/rows.ui</file>
    <file>menus/sprite.ui</file>
    <file>menus/view.ui</file>
    <file>wyrm-canvas.ui</file>
    <file>wyrm-colors.ui</file>
    <file>wyrm-easel.ui</file>
    <file>wyrm-form.ui</file>
    <file>wyrm-sidebar.ui</file>
    <file>wyrm-status.ui</file>
    <file>wyrm-studio.ui</file>
    <file>wyrm-timeline.ui</file>
  </gresource>
  <gresource prefix="/org/wyrm/Wyrm/studio/icons/scalable/actions">
    <file alias="wyrm-color-row-symbolic.svg">icons/wyrm-color-row-symbolic.svg</file>
    <file alias="wyrm-ellipse-symbolic.svg">icons/wyrm-ellipse-symbolic.svg</file>
    <file alias="wyrm-eraser-symbolic.svg">icons/wyrm-eraser-symbolic.svg</file>
    <file alias="wyrm-fill-symbolic.svg">icons/wyrm-fill-symbolic.svg</file>
    <file alias="wyrm-launch-symbolic.svg">icons/wyrm-launch-symbolic.svg</file>
    <file alias="wyrm-line-symbolic.svg">icons/wyrm-line-symbolic.svg</file>
    <file alias="wyrm-move-symbolic.svg">icons/wyrm-move-symbolic.svg</file>
    <file alias="wyrm-onion-symbolic.svg">icons/wyrm-onion-symbolic.svg</file>
    <file alias="wyrm-rectangle-symbolic.svg">icons/wyrm-rectangle-symbolic.svg</file>
    <file alias="wyrm-select-symbolic.svg">icons/wyrm-select-symbolic.svg</file>
    <file alias="wyrm-shift-symbolic.svg">icons/wyrm-shift-symbolic.svg</file>
  </gresource>
</gresources>
