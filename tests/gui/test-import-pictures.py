"""The dialog for pictures, reached by menu, paste and drop, and the underlay."""

import importlib
import json
import shutil
import sys

from canvas import Canvas, color_at
from harness import SOURCE, App, example, extents, has_state, main

sys.path += [str(SOURCE / "tests" / folder) for folder in ("import", "import/picture")]
offer, pictures = map(importlib.import_module, ("offer", "pictures"))

TITLE = "Import Picture"
A = ["rr..bb..", "..rr..bb"]
B = ["ww......", "......ww"]


def enter(app, name, value, within):
    app.click(app.find(name, "spin button", within, partly=True), (12, 15))
    app.key("ctrl+a")
    app.type(str(value))
    app.key("Tab")


def save_as(app, path):
    app.key("ctrl+shift+s")
    app.choose_file("Save Document", path)
    app.wait_title(path.name)


def test_a_sheet_by_menu(folder):
    rows = [(a + b + a + "gggggggg").replace(".", "m") for a, b in zip(A, B)]
    (folder / "walk.png").write_bytes(pictures.png(rows))
    with App() as app:
        app.menu("Import…")
        app.choose_file("Import File", folder / "walk.png")
        dialog = app.dialog(TITLE)
        app.find("1 frame of ", "label", dialog, partly=True)

        original = app.find("Original", within=dialog)
        width, height = extents(original)[2:]

        def point(x, y):
            zoom = min(width // 32, height // 2)
            return width / 2 + (x - 15.5) * zoom, height / 2 + (y - 0.5) * zoom
        app.drag(original, point(0, 0), point(9, 1), point(23, 1))
        app.click(original, point(2, 0))
        enter(app, "Frame Width", 8, dialog)
        app.find("2 frames of 8×2; cells lost: 0 of 12", "label", dialog)

        fitted = app.find("Fitted Frame", within=dialog)
        corner = (10, extents(fitted)[3] / 2 - 10)
        app.wait("red", lambda: color_at(app, fitted, corner) == pictures.RGB["r"])
        enter(app, "Frame", 2, dialog)
        app.wait("white", lambda: color_at(app, fitted, corner) >> 8 == pictures.RGB["w"] >> 8)

        app.drag(original, point(28, 0), point(29, 1), point(31, 1))
        app.find("larger than the picture", "label", dialog, partly=True)
        assert not has_state(app.find("Import", "push button", dialog), "sensitive")
        app.drag(original, point(0, 0), point(9, 1), point(23, 1))
        app.find("2 frames of 8×2", "label", dialog, partly=True)
        app.answer(TITLE, "Import")
        app.wait_title("• walk.wyrm")
        save_as(app, folder / "walk.wyrm")
        app.quit()
    assert list(pictures.shown(folder / "walk.wyrm").values()) == [A, B]


def test_numbered_files_and_a_remapped_color(folder):
    for number, rows in enumerate([A, B], 9):
        (folder / f"run{number}.png").write_bytes(pictures.png(rows))
    with App(folder / "run10.png") as app:
        dialog = app.dialog(TITLE)
        app.find("2 frames of 8×2", "label", dialog, partly=True)
        app.click(app.find("#B12827 becomes $44", within=dialog))
        app.find("TIA", within=dialog, partly=True)
        app.key("Right", "Right", "Right", "Right", "space")
        app.find("merge into $84", "label", dialog, partly=True)
        app.move(dialog)  # GTK loses the next click unless the pointer has moved.
        app.answer(TITLE, "Import")
        app.wait_title("• run.wyrm")
        save_as(app, folder / "run.wyrm")
        app.quit()
    assert list(pictures.shown(folder / "run.wyrm").values()) == [
        [row.replace("r", "b") for row in A], B]


def test_paste_adds_a_sprite_in_one_step(folder):
    path = shutil.copy(example("dolphin"), folder)
    count = len(json.loads(example("dolphin").read_text())["sprites"])
    with App(path) as app, offer.offering(app, {"image/png": pictures.png(A)}):
        app.focus("dolphin.wyrm")
        app.key("ctrl+v")
        app.find("1 frame of 8×2", "label", app.dialog(TITLE), partly=True)
        app.answer(TITLE, "Import")
        app.wait_title("• dolphin.wyrm")
        app.key("ctrl+z")
        app.wait_title("dolphin.wyrm")
        app.key("ctrl+shift+z")
        app.wait_title("• dolphin.wyrm")
        app.key("ctrl+s")
        app.wait_title("dolphin.wyrm")
        app.quit()
    assert list(pictures.shown(path, count).values()) == [A]


def test_drop_long_work_and_cancel(folder):
    noise = ["".join("rbw."[(x * x + y * 7) // 5 % 4] for x in range(160)) for y in range(192)]
    patches = [pictures.patch(["gg"], at=(n % 50 * 2, n // 50), disposal=1) for n in range(500)]
    (folder / "long.gif").write_bytes(
        pictures.gif(160, 192, pictures.patch(noise, disposal=1), *patches))
    with App() as app, offer.offering(app, offer.file_offer(folder / "long.gif")):
        dialog = offer.drop(app, TITLE)
        progress = app.find("Progress", within=dialog)
        app.find("Fitting…", "label", dialog)
        app.wait("progress", lambda: 0 < progress.queryValue().currentValue < 1)
        app.answer(TITLE, "Cancel")
        app.focus("Untitled")
        app.quit()


def test_a_damaged_picture(folder):
    (folder / "cut.png").write_bytes(pictures.png(A)[:-13])
    with App(folder / "cut.png") as app:
        app.find("it is cut short", "label", app.dialog("Could Not Import"), partly=True)


def test_the_underlay_follows_the_steps(folder):
    halves = [[letter * 24 + "." * 24] * 44 for letter in "mb"]
    (folder / "trace.gif").write_bytes(pictures.gif(48, 44, *map(pictures.patch, halves)))
    with App(example("dragon")) as app:
        canvas = Canvas(app)

        def shows(clock, color):
            app.wait(f"{color:06X} at clock {clock}",
                     lambda: color_at(app, canvas.node, canvas.point(clock, 43)) == color)

        def adjust(name, value):
            app.key("shift+F4")
            enter(app, name, value, app.dialog("Underlay"))
            app.answer("Underlay", "Apply")
            app.wait_title("• dragon.wyrm")

        app.menu("View", "Underlay", "Load Underlay…")
        app.choose_file("Load Underlay", folder / "trace.gif")
        app.wait_title("• dragon.wyrm")
        shows(0, 0x800080)
        adjust("Opacity, %", 100)
        shows(0, pictures.RGB["m"])
        shows(47, 0)
        app.key("period")
        shows(0, pictures.RGB["b"])
        app.key("F4")
        shows(0, 0)
        app.key("F4")
        adjust("Left", 24)
        shows(47, pictures.RGB["b"])
        shows(0, 0)
        app.menu("View", "Underlay", "Remove Underlay")
        shows(47, 0)
        app.key(*["ctrl+z"] * 4)
        app.wait_title("dragon.wyrm")
        app.quit()


main(globals())
