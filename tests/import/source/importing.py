"""Runs wyrm-cli import on source files, and reads the pictures that it made."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "cli"))
from command_line import CLI, cli, main  # noqa: E402, F401


def write(text, name="in.asm"):
    Path(name).write_text(text)
    return name


def draw(document, sprite, frame):
    """Each row as its pixels, and then the colour of each lit player."""
    key = document["tv"]
    colors = {swatch["id"]: swatch[key][1:] for swatch in document["swatches"]}
    if "kind" in sprite:
        return [" ".join([row[0], *(colors.get(swatch, "--") for swatch in row[1:])])
                for row in frame["fields"][0][0]]
    lines = []
    for rows in zip(*frame["fields"][0]):
        cells, inks = ["."] * sprite["width"], []
        for bits, left, width, swatch, *_ in rows:
            for x in range(8 * width):
                if bits[x // width] == "#":
                    cells[left + x] = "#"
            inks += [colors[swatch]] if "#" in bits else []
        lines.append(" ".join(["".join(cells), *inks]))
    return lines


class Imported:
    def __init__(self, path, *options):
        self.notes = cli("import", path, "-o", "out.wyrm", *options).stderr
        self.document = json.loads(Path("out.wyrm").read_text())
        self.sprite = self.document["sprites"][0]
        self.pictures = {sprite["name"]: [draw(self.document, sprite, frame)
                                          for frame in sprite["frames"]]
                         for sprite in self.document["sprites"]}
        self.frames = self.pictures[self.sprite["name"]]


def listing(path, *options):
    lines = cli("import", path, "--list", *options).stdout.splitlines()
    return {line.split("\t")[0]: line for line in lines}


def refusal(path, *options, status=1):
    message = cli("import", path, "-o", "out.wyrm", *options, status=status).stderr
    assert not Path("out.wyrm").exists()
    return message
