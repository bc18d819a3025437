"""Another program on the desktop, which offers data to the clipboard and to a drag."""

import contextlib
import importlib
import subprocess
import sys

TEXT, FILES = "text/plain;charset=utf-8", "text/uri-list"


@contextlib.contextmanager
def offering(app, data):
    """data has the bytes for each MIME type. The program takes the focus."""
    arguments = [word for kind, content in data.items() for word in (kind, content.hex())]
    with subprocess.Popen([sys.executable, __file__, *arguments]) as process:
        try:
            app.wait_title("Offer")
            yield
        finally:
            process.kill()


def file_offer(path):
    """As a file manager has it."""
    return {FILES: path.as_uri().encode() + b"\r\n", TEXT: bytes(path)}


def drop(app, title):
    """Drags from the program, which has the focus, and returns the dialog that opens."""
    xdotool = importlib.import_module("harness").xdotool
    xdotool("mousemove", "--window", xdotool("getactivewindow"), 20, 20, "mousedown", 1)
    for x in range(100, 400, 30):
        xdotool("mousemove", x, 300, "sleep", 0.05)
    app.release()
    app.focus(title)
    return app.dialog(title)


def serve(arguments):
    importlib.import_module("gi").require_version("Gtk", "4.0")
    Gtk, Gdk, GLib = (importlib.import_module(f"gi.repository.{name}")
                      for name in ("Gtk", "Gdk", "GLib"))
    content = Gdk.ContentProvider.new_union([
        Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes.new(bytes.fromhex(digits)))
        for kind, digits in zip(arguments[::2], arguments[1::2])])
    window = Gtk.Window(title="Offer", decorated=False, default_width=80, default_height=80)
    window.add_controller(Gtk.DragSource(content=content))
    window.get_clipboard().set_content(content)
    window.present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve(sys.argv[1:])
