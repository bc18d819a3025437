"""Works the canvas by its cells, from the geometry in its accessible description."""

import ctypes
import json
import re
from pathlib import Path

from harness import xdotool

GEOMETRY = re.compile(r"each cell is ([\d.]+) by ([\d.]+) pixels, from (-?\d+), (-?\d+)")
INTO_GUTTER = 16  # pixels from the picture's edge


class Canvas:
    def __init__(self, app, within=None, name="Canvas"):
        self.app = app
        self.node = app.find(name, within=within)

    def _geometry(self):
        def read():
            found = GEOMETRY.search(self.node.description)
            # Until it has been laid out, it has cells one pixel high.
            return found and float(found[2]) > 1 and [float(each) for each in found.groups()]
        return self.app.wait("the canvas's geometry", read)

    def point(self, clock, row):
        """The middle of a cell."""
        width, height, x, y = self._geometry()
        return x + (clock + 0.5) * width, y + (row + 0.5) * height

    def draw(self, *cells, **options):
        """Drags through (clock, row) cells. The options are those of App.drag."""
        self.app.drag(self.node, *(self.point(*cell) for cell in cells), **options)

    def shift_row(self, row, clocks):
        """Drags in P0's gutter."""
        width, _, left, _ = self._geometry()
        start = -int(INTO_GUTTER / width + 1)
        self.app.drag(self.node, self.point(start, row), self.point(start + clocks, row))


class Editor:
    """A new document that is saved to look at it."""

    def __init__(self, app, folder):
        self.app, self.canvas, self.path = app, Canvas(app), folder / "art.wyrm"
        app.key("ctrl+s")
        app.choose_file("Save Document", self.path)
        app.wait_title(self.path.name)

    def document(self):
        self.app.wait_title(f"• {self.path.name}")
        self.app.key("ctrl+s")
        self.app.wait_title(self.path.name)
        return json.loads(self.path.read_text())

    def sprite(self):
        return self.document()["sprites"][0]

    def cells(self, frame=0):
        """The swatch that shows at each (clock, row)."""
        return {(left + index * width + offset, row): swatch
                for rows in reversed(self.sprite()["frames"][frame]["fields"][0])
                for row, (bits, left, width, swatch, *_) in enumerate(rows)
                for index, bit in enumerate(bits) if bit == "#" for offset in range(width)}

    def steps(self):
        return [(step["frame"], step["hold"]) for step in self.sprite()["clips"][0]["steps"]]


def block(left, top, width, height, swatch=1):
    return {(x, y): swatch for x in range(left, left + width) for y in range(top, top + height)}


def color_at(app, node, point=None):
    """The screen's colour, read after the pointer has left so that no mark of it is there."""
    app.move(node, point)
    x, y = (int(word[2:]) for word in xdotool("getmouselocation").split()[:2])
    xdotool("mousemove", 0, 0)
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XGetImage.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    image = ctypes.c_void_p(xlib.XGetImage(display, xlib.XDefaultRootWindow(display), x, y, 1, 1,
                                           ctypes.c_ulong(0xFFFFFF), 2))  # ZPixmap
    color = xlib.XGetPixel(image, 0, 0)
    xlib.XDestroyImage(image)
    xlib.XCloseDisplay(display)
    return color


def lit_clocks(path, row):
    """The clocks that a saved document lights in one row of its first frame."""
    players = json.loads(Path(path).read_text())["sprites"][0]["frames"][0]["fields"][0]
    return sorted({left + index * width + offset
                   for bits, left, width, *_ in (rows[row] for rows in players)
                   for index, bit in enumerate(bits) if bit == "#" for offset in range(width)})
