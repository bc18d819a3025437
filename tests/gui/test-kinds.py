"""Starting points, rules, and painting each kind of sprite."""

import json
import re
import subprocess

from canvas import Canvas
from harness import BUILD, SOURCE, App, has_state, main

RED, YELLOW, GREEN, WHITE = 0x44, 0x1C, 0xC6, 0x0E
NAMES = {RED: "red", YELLOW: "yellow", GREEN: "green", WHITE: "white"}
KNIGHT = [
    ("..###...", RED), ("..##.#..", RED), ("..###...", WHITE), (".####...", WHITE),
    (".#..#..#", WHITE), (".####..#", WHITE), ("..##...#", WHITE), (".#####.#", YELLOW),
    ("########", YELLOW), ("#####..#", YELLOW), ("#####...", YELLOW), (".####...", GREEN),
    (".#..#...", WHITE), (".#..#...", WHITE), (".#..#...", WHITE), ("##..##..", WHITE),
]


def export(document, name, *options):
    path = document.with_name(name)
    subprocess.run([BUILD / "src/cli/wyrm-cli", "export", document, "-o", path, *options],
                   check=True)
    return path


def save(app, path):
    app.key("ctrl+s")
    app.choose_file("Save Document", path)
    app.wait_title(path.name)
    return json.loads(path.read_text())["sprites"]


def rows_of(sprite, frame=0):
    assert "sketch" not in sprite["frames"][frame]
    return sprite["frames"][frame]["fields"][0][0]


def assemble(include):
    source, binary = include.with_name("game.asm"), include.with_name("game.bin")
    source.write_text(f' processor 6502\n org $F000\n include "{include}"\n')
    subprocess.run(["dasm", source, "-f3", f"-o{binary}"], check=True, stdout=subprocess.DEVNULL)
    return binary.read_bytes()


def seen_in_stella(rom):
    """The part of a frame that is not black, as rows of TIA values."""
    subprocess.run([SOURCE / "tests/oracle/stella-frames", rom, "--out", rom.parent,
                    "--first", "5"], check=True, stdout=subprocess.DEVNULL)
    pixels = (rom.parent / "frame-00005.pgm").read_bytes().split(b"255\n", 1)[1]
    rows = [row for top in range(0, len(pixels), 160) if any(row := pixels[top:top + 160])]
    columns = [x for x in range(160) if any(row[x] for row in rows)]
    return [list(row[columns[0]:columns[-1] + 1]) for row in rows]


def test_a_knight_from_the_welcome_page_to_stella(folder):
    path = folder / "knight.wyrm"
    with App(welcome=True) as app:
        app.click("Double Width")
        canvas = Canvas(app)
        for color, name in NAMES.items():
            app.click(name)
            for y, (pixels, _) in filter(lambda row: row[1][1] == color, enumerate(KNIGHT)):
                # The pen lands on either clock of a pixel.
                for run in re.finditer("#+", pixels):
                    canvas.draw((2 * run.start() + 1, y), (2 * run.end() - 2, y))
        save(app, path)
        app.quit()

    bits = [int(pixels.replace(".", "0").replace("#", "1"), 2) for pixels, _ in reversed(KNIGHT)]
    colors = [color for _, color in reversed(KNIGHT)]
    tables = assemble(export(path, "knight.asm"))
    assert bytes(bits) in tables and bytes(colors) in tables
    basic = export(path, "knight.bas").read_text()
    assert [int(each, 2) for each in re.findall(r"^ +%([01]{8})", basic, re.M)] == bits, basic
    assert seen_in_stella(export(path, "knight.bin")) == [
        [color * (pixel == "#") for pixel in pixels for _ in range(2)]
        for pixels, color in KNIGHT for _ in range(2)]


def add_sprite(app, template):
    app.click("Add Sprite…")
    app.click(app.find(template, within=app.dialog("Add Sprite")))
    app.answer("Add Sprite", "Add")


def test_one_of_each_kind(folder):
    with App(welcome=True) as app:
        app.click("Mirrored Playfield")
        canvas = Canvas(app)
        canvas.draw((2, 3), (10, 3))
        app.click("green")
        canvas.draw((166, 3))  # in the background's gutter
        app.click("white")
        canvas.draw((78, 4))

        add_sprite(app, "48-Pixel Title")
        app.wait("the title", lambda: canvas.node.description.startswith("48 "))
        canvas.draw((6, 0), (41, 0))
        app.click("yellow")
        canvas.draw((47, 0))

        add_sprite(app, "Three Copies")
        app.wait("the copies", lambda: canvas.node.description.startswith("40 "))
        canvas.draw((17, 2), (18, 2))
        playfield, title, copies = save(app, folder / "kinds.wyrm")
        app.quit()

    assert rows_of(playfield)[3] == ["###" + "." * 34 + "###", 1, 3]
    assert rows_of(playfield)[4] == ["." * 19 + "##" + "." * 19, 4]
    assert rows_of(title)[0] == ["." * 6 + "#" * 36 + ".....#", 2]
    assert rows_of(copies)[2][:4] == [".##.....", 0, 1, 2]
    assert copies["rules"]["copies"] == "three-close"


def test_a_tighter_rule_shows_its_cost_first(folder):
    with App() as app:
        app.key("l")
        Canvas(app).draw((0, 0), (38, 19))
        app.key("F2")
        dialog = app.dialog("Sprite Properties")
        app.click(app.find("Rows May Shift", within=dialog))
        app.find("would be lost", within=dialog, partly=True)
        app.wait("Apply", lambda: has_state(app.find("Apply", "push button", dialog), "sensitive"))
        app.answer("Sprite Properties", "Apply")
        app.find("cells differ from the sketch", partly=True)
        [sprite] = save(app, folder / "line.wyrm")
        app.quit()

    assert sprite["rules"]["shifts"] == "none"
    assert [len({row[1] for row in rows}) for rows in sprite["frames"][0]["fields"][0]] == [1, 1]


main(globals())
