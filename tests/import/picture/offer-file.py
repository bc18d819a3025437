"""Another program on the desktop. "copy PNG" fills the clipboard; "drag FILE" offers a drag."""

import importlib
import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "4.0")
Gtk, Gdk, GLib = (importlib.import_module(f"gi.repository.{name}")
                  for name in ("Gtk", "Gdk", "GLib"))


def offer(kind, data):
    return Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes.new(data))


how, path = sys.argv[1], Path(sys.argv[2])
window = Gtk.Window(title="Offer", decorated=False, default_width=80, default_height=80)
if how == "copy":
    window.get_clipboard().set_content(offer("image/png", path.read_bytes()))
else:
    window.add_controller(
        Gtk.DragSource(content=offer("text/uri-list", path.as_uri().encode() + b"\r\n")))
    window.present()
window.get_display().sync()
print("ready", flush=True)
GLib.MainLoop().run()
