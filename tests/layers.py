"""Refuses an #include that runs against the dependencies of docs/internals/architecture.md.

Between layers, a file may include only from the layers below its own. Inside a layer, folders may
include each other in any order that makes no circle.
"""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BELOW = {
    "console": [],
    "tv": [],
    "model": ["tv"],
    "solve": ["model"],
    "flicker": ["model"],
    "edit": ["solve", "flicker"],
    "import": ["solve", "flicker"],
    "export": ["solve", "flicker"],
    "app": ["edit", "import", "export", "console"],
    "cli": ["app"],
    "ui": ["app"],
}
FREE_OF_CIRCLES = ["export", "app", "ui"]


def reachable(layer):
    return {layer}.union(*map(reachable, BELOW[layer]))


def is_allowed(layer, header):
    first = header.split("/")[0]
    if first in BELOW:
        return first in reachable(layer)
    if first in ("gtk", "gdk", "adwaita.h"):
        return layer == "ui"
    if first in ("glib", "glib.h", "gio", "glib-object.h"):
        return layer != "console"
    return first not in ("..", "src", "tests")


def includes(layer):
    """Yields each file of the layer, spelt as an #include spells it, with each header it names."""
    top = ROOT if layer in ("export", "ui") else ROOT / "src"
    for path in sorted((top / layer).rglob("*.[ch]")):
        for header in re.findall(r'^#include [<"](.+)[>"]', path.read_text(), re.MULTILINE):
            yield path.relative_to(top), header


def circles(layer):
    used = defaultdict(dict)
    for path, header in includes(layer):
        folder = Path(header).parent
        if header.startswith(f"{layer}/") and folder != path.parent:
            used[path.parent][folder] = f"{path} includes {header}"
    try:
        graphlib.TopologicalSorter(used).prepare()
    except graphlib.CycleError as error:
        circle = error.args[1]
        yield "A circle:" + "".join(f"\n  {used[b][a]}" for a, b in zip(circle, circle[1:]))


found = [f"{path} includes {header}" for layer in BELOW for path, header in includes(layer)
         if not is_allowed(layer, header)]
found += [circle for layer in FREE_OF_CIRCLES for circle in circles(layer)]
print("\n".join(found))
sys.exit(bool(found))
