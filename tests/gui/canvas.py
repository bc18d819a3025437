"""Works the canvas by its cells, from the geometry in its accessible description."""

import json
import re
from pathlib import Path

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


def lit_clocks(path, row):
    """The clocks that a saved document lights in one row of its first frame."""
    players = json.loads(Path(path).read_text())["sprites"][0]["frames"][0]["fields"][0]
    return sorted({left + index * width + offset
                   for bits, left, width, *_ in (rows[row] for rows in players)
                   for index, bit in enumerate(bits) if bit == "#" for offset in range(width)})
