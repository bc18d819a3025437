"""Refuses an #include that runs against the dependencies of docs/architecture.md."""

import re
import sys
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


def faults(layer):
    folder = ROOT / layer if layer in ("export", "ui") else ROOT / "src" / layer
    for path in sorted(folder.rglob("*.[ch]")):
        for header in re.findall(r'^#include [<"](.+)[>"]', path.read_text(), re.MULTILINE):
            if not is_allowed(layer, header):
                yield f"{path.relative_to(ROOT)} includes {header}"


found = [fault for layer in BELOW for fault in faults(layer)]
print("\n".join(found))
sys.exit(bool(found))
