<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/wyrm/Wyrm/editor">
    <file>canvas/wyrm-canvas.ui</file>
    <file>colors/wyrm-colors.ui</file>
    <file>editor.css</file>
    <file>timeline/wyrm-timeline.ui</file>
    <file>wyrm-editor-view.ui</file>
    <file>wyrm-sidebar.ui</file>
    <file>wyrm-sprite-page.ui</file>
    <file>wyrm-status.ui</file>
  </gresource>
  <gresource prefix="/org/wyrm/Wyrm/icons/scalable/actions">
    <file alias="wyrm-canvas-size-symbolic.svg">icons/wyrm-canvas-size-symbolic.svg</file>
    <file alias="wyrm-color-row-symbolic.svg">icons/wyrm-color-row-symbolic.svg</file>
    <file alias="wyrm-ellipse-symbolic.svg">icons/wyrm-ellipse-symbolic.svg</file>
    <file alias="wyrm-eraser-symbolic.svg">icons/wyrm-eraser-symbolic.svg</file>
    <file alias="wyrm-fill-symbolic.svg">icons/wyrm-fill-symbolic.svg</file>
    <file alias="wyrm-lasso-symbolic.svg">icons/wyrm-lasso-symbolic.svg</file>
    <file alias="wyrm-launch-symbolic.svg">icons/wyrm-launch-symbolic.svg</file>
    <file alias="wyrm-protect-symbolic.svg">icons/wyrm-protect-symbolic.svg</file>
    <file alias="wyrm-layer-symbolic.svg">icons/wyrm-layer-symbolic.svg</file>
    <file alias="wyrm-line-symbolic.svg">icons/wyrm-line-symbolic.svg</file>
    <file alias="wyrm-move-symbolic.svg">icons/wyrm-move-symbolic.svg</file>
    <file alias="wyrm-onion-symbolic.svg">icons/wyrm-onion-symbolic.svg</file>
    <file alias="wyrm-rectangle-symbolic.svg">icons/wyrm-rectangle-symbolic.svg</file>
    <file alias="wyrm-rotate-symbolic.svg">icons/wyrm-rotate-symbolic.svg</file>
    <file alias="wyrm-scale-symbolic.svg">icons/wyrm-scale-symbolic.svg</file>
    <file alias="wyrm-select-symbolic.svg">icons/wyrm-select-symbolic.svg</file>
    <file alias="wyrm-shift-symbolic.svg">icons/wyrm-shift-symbolic.svg</file>
    <file alias="wyrm-side-symbolic.svg">icons/wyrm-side-symbolic.svg</file>
    <file alias="wyrm-sidebar-symbolic.svg">icons/wyrm-sidebar-symbolic.svg</file>
    <file alias="wyrm-symmetry-h-symbolic.svg">icons/wyrm-symmetry-h-symbolic.svg</file>
    <file alias="wyrm-symmetry-v-symbolic.svg">icons/wyrm-symmetry-v-symbolic.svg</file>
    <file alias="wyrm-timeline-symbolic.svg">icons/wyrm-timeline-symbolic.svg</file>
    <file alias="wyrm-underlay-symbolic.svg">icons/wyrm-underlay-symbolic.svg</file>
    <file alias="wyrm-wand-symbolic.svg">icons/wyrm-wand-symbolic.svg</file>
  </gresource>
</gresources>
