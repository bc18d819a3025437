"""Each tool, the swatches and the timeline, worked in the real window."""

import json
import subprocess

from canvas import Canvas, Editor, block
from harness import BUILD, App, example, extents, main, xdotool

STEP = 76  # pixels from one thumbnail to the next


def test_a_two_colour_diagonal_reaches_the_rom(folder):
    with App() as app:
        editor = Editor(app, folder)
        editor.canvas.draw((2, 2), (30, 30))
        app.click("yellow")
        editor.canvas.draw((4, 2), (32, 30))
        editor.document()
        app.quit()

    cli = BUILD / "src" / "cli" / "wyrm-cli"
    subprocess.run([cli, "export", editor.path, "-o", folder / "art.bin"], check=True)
    subprocess.run([cli, "render", folder / "art.bin", "--out", folder], check=True,
                   stdout=subprocess.DEVNULL)
    pixels = (folder / "frame-00003.pgm").read_bytes()[-160 * 228:]
    lit = [(at % 160, at // 160, value) for at, value in enumerate(pixels) if value]
    x, y, _ = lit[0]
    assert lit == [(x + row + clock, y + row, value) for row in range(29)
                   for clock, value in enumerate([0x44, 0x44, 0x1C, 0x1C])], lit


def test_drawing_tools(folder):
    with App() as app:
        editor = Editor(app, folder)
        draw = editor.canvas.draw

        app.click("Rectangle")
        draw((10, 4), (20, 8))
        ring = {cell: 1 for cell in block(10, 4, 12, 5).keys() - block(12, 5, 8, 3).keys()}
        assert editor.cells() == ring

        app.click("green")
        app.key("g")
        draw((15, 6))
        assert editor.cells() == ring | block(12, 5, 8, 3, 3)

        app.key("i")
        draw((10, 4))
        app.key("l")
        draw((10, 20), (16, 20))
        app.key("e")
        draw((10, 20))
        app.key("b")
        draw((16, 20), button=3)
        assert editor.cells() == ring | block(12, 5, 8, 3, 3) | block(12, 20, 4, 1)

        app.key("Delete", "shift+u", "shift+f")
        draw((10, 10), (20, 20))
        disc = editor.cells()
        assert {(10, 15), (21, 15), (15, 10), (15, 20), (15, 15)} <= disc.keys()
        assert not {(10, 10), (21, 20)} & disc.keys()

        app.key("c")
        app.click("white")
        app.click("Launch Point")
        draw((25, 3))
        assert editor.sprite()["clips"][0]["steps"][0]["launch"] == [5, -15]
        app.quit()


def test_direct_bits_and_rows(folder):
    with App() as app:
        editor = Editor(app, folder)
        app.click("Direct")
        editor.canvas.draw((9, 5), (9, 6))
        app.key("s")
        editor.canvas.draw((9, 6), (12, 6))
        app.key("alt+Left", "k", "c")
        app.click("white")
        editor.canvas.draw((9, 5))
        assert editor.cells() == block(8, 5, 2, 1, 4) | block(10, 6, 2, 1)
        assert json.loads(editor.path.read_text())["sprites"][0]["frames"][0]["fields"][0][0][6][4]
        app.quit()


def test_a_cell_that_cannot_show_says_why(folder):
    with App() as app:
        canvas = Canvas(app)
        for first, last in (2, 8), (12, 18), (24, 24):
            canvas.draw((first, 5), (last, 5))
            app.key("bracketright")
        app.find("2 cells differ", "label", partly=True)
        app.move(canvas.node, canvas.point(25, 5))
        app.find("hree colours on this row", "label", partly=True)


def test_selection_clipboard_and_keyboard(folder):
    with App() as app:
        editor = Editor(app, folder)
        app.key(*["Right"] * 4, "Down", "Down", "p", "Down", "p")
        assert editor.cells() == block(4, 2, 2, 2)

        app.key("m")
        editor.canvas.draw((4, 1), (9, 3))
        editor.canvas.draw((5, 2), (11, 7))
        app.key("shift+h", "shift+Down")
        assert editor.cells() == block(14, 8, 2, 2)

        app.key("ctrl+x", "alt+b")
        assert editor.cells() == {}
        app.key("ctrl+v")
        assert editor.cells(frame=1) == block(14, 8, 2, 2)

        app.key("Escape", "v")
        editor.canvas.draw((20, 20), (23, 19))
        assert editor.cells(frame=1) == block(17, 7, 2, 2)
        app.quit()


def test_timeline(folder):
    with App() as app:
        editor = Editor(app, folder)
        app.click("Add Frame")
        app.click("Duplicate Frame")
        app.key("alt+Up")
        assert editor.steps() == [(1, 6), (2, 6), (3, 7)]

        app.drag("Timeline", (2.5 * STEP, 20), (1.5 * STEP, 20), (5, 20))
        assert editor.steps() == [(3, 7), (1, 6), (2, 6)]

        xdotool("keydown", "shift")
        app.click("Timeline", (1.5 * STEP, 20))
        xdotool("keyup", "shift")
        app.click("Delete Frame")
        assert editor.steps() == [(2, 6)]

        app.click("Clip Properties…")
        app.dialog("Clip Properties")
        app.type("idle")
        app.key("Return")
        assert editor.sprite()["clips"][0]["name"] == "idle"
        app.quit()


def test_a_stroke_that_is_cut_short_ends_where_it_was(folder):
    with App() as app:
        editor = Editor(app, folder)
        editor.canvas.draw((20, 10), (26, 10), release=False)
        xdotool("click", 2, "mouseup", 1)
        assert editor.cells() == block(20, 10, 8, 1)
        app.quit()


def test_shift_levels_a_line_and_row_tools_take_the_player_pointed_at(folder):
    with App() as app:
        editor = Editor(app, folder)
        app.key("l")
        xdotool("keydown", "shift")
        editor.canvas.draw((2, 2), (8, 3), (14, 5))
        xdotool("keyup", "shift")
        app.click("green")
        editor.canvas.draw((24, 2), (28, 2))
        app.key("c")
        app.click("white")
        editor.canvas.draw((26, 2))
        assert editor.cells() == block(2, 2, 14, 1) | block(24, 2, 6, 1, 4)
        app.quit()


def test_keys_reach_the_canvas_after_a_click_elsewhere(folder):
    with App() as app:
        editor = Editor(app, folder)
        app.click(app.find("Hold", "spin button"), (10, 10))
        app.key("ctrl+a", "9", "u", "shift+f")
        editor.canvas.draw((2, 2), (6, 4))
        assert editor.cells() == block(2, 2, 6, 3)

        app.click("Timeline", (STEP / 2, 20), button=3)
        app.activate(app.find("Add Frame", "menu item"))
        assert editor.steps() == [(1, 9), (2, 9)]

        app.click("Timeline", (STEP / 2, 20))
        before = editor.canvas.node.description
        xdotool("keydown", "space")
        editor.canvas.draw((10, 10), (14, 14))
        xdotool("keyup", "space")
        app.wait("a pan", lambda: editor.canvas.node.description != before)
        app.quit()


def test_playback_and_recolouring(folder):
    with App(example("dragon")) as app:
        timeline = app.find("Timeline")
        app.key("Return")
        app.wait("playback", lambda: not timeline.description.startswith("Step 1 "))
        app.key("Return")

        app.click("wing")
        palette = app.find("TIA Palette")
        app.click("Redefine Swatch…")
        choices = app.find("TIA Palette", within=app.dialog("Redefine Swatch"))
        _, _, width, height = extents(choices)
        app.click(choices, (width * 8.5 / 16, height * 3.5 / 8))
        app.answer("Redefine Swatch", "Apply")
        app.wait_title("• dragon.wyrm")
        app.wait("blue wings", lambda: palette.description == "$86")
        app.key("ctrl+z")
        app.wait("red wings", lambda: palette.description == "$44")
        app.quit()


def test_canvas_size(folder):
    with App() as app:
        editor = Editor(app, folder)
        editor.canvas.draw((10, 10))
        app.click("Canvas Size…")
        app.dialog("Canvas Size")
        app.type("60")
        app.key("Return")
        assert editor.cells() == block(20, 10, 2, 1)
        app.quit()


main(globals())
