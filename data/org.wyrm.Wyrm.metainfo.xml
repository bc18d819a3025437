<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wyrm.Wyrm</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Wyrm</name>
  <summary>Draw and animate sprites for the Atari 2600</summary>
  <description>
    <p>
      Paint freely, and Wyrm finds the bits and row shifts that the console needs. Watch colour and
      flicker live on an embedded console, export tables for your game or a playable ROM, and
      launch it in Stella.
    </p>
  </description>
  <launchable type="desktop-id">org.wyrm.Wyrm.desktop</launchable>
  <translation type="gettext">wyrm</translation>
  <provides>
    <binary>wyrm</binary>
    <binary>wyrm-cli</binary>
    <mediatype>application/x-wyrm</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
