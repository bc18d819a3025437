"""Selecting, rotating, scaling, symmetry, live forms, the onion skin and flipped steps."""

from canvas import Canvas, Editor, block, color_at
from harness import App, main, xdotool

RED = 0xB12827  # $44, the first swatch


def test_lifting_a_wing(folder):
    with App() as app:
        editor = Editor(app, folder)
        draw = editor.canvas.draw
        app.key("u", "shift+f")
        draw((10, 4), (14, 7))
        app.click("green")
        draw((10, 8), (20, 9))
        body = block(10, 8, 12, 2, 3)

        app.click("Select by Colour")
        draw((11, 5))
        app.click("Lasso")
        draw((8, 2), (18, 2), (18, 4), (8, 4), button=3)
        xdotool("keydown", "shift")
        draw((20, 8), (21, 8), (21, 9), (20, 9))
        xdotool("keyup", "shift")
        draw((12, 6), (12, 16))
        tail = block(20, 18, 2, 2, 3)
        assert editor.cells() == (
            block(10, 4, 6, 1) | block(10, 15, 6, 3) | tail | block(10, 8, 10, 2, 3))

        # A corner of the selection scales it.
        app.key("ctrl+z", "Escape", "m")
        draw((10, 4), (15, 7))
        left, top = editor.canvas.point(9.5, 3.5)
        width, height = (b - a for a, b in zip((left, top), editor.canvas.point(10.5, 4.5)))
        app.drag(editor.canvas.node, (left - 4, top - 4), (left - 4 - 4 * width, top - 4 - height))
        assert editor.cells() == block(6, 3, 10, 5) | body

        # Half a turn about a pivot that the right button places.
        app.key("r")
        draw((20, 12), button=3)
        draw((10, 12), (20, 2), (30, 12))
        assert editor.cells() == block(25, 17, 10, 5) | body
        app.quit()


def test_symmetry_and_live_forms(folder):
    with App() as app:
        editor = Editor(app, folder)
        app.click("Horizontal Symmetry")
        editor.canvas.draw((16, 4), (16, 7))
        legs = block(16, 4, 2, 4) | block(22, 4, 2, 4)
        assert editor.cells() == legs

        # The result shows at once, and cancelling leaves no trace.
        app.menu("Rows", "Slant…")
        result = Canvas(app, app.dialog("Slant P0"), "Result")
        app.type("8\t")
        app.wait("the slant", lambda: color_at(app, result.node, result.point(16, 5)) == 0)
        app.key("Escape")
        app.wait_title("art.wyrm")

        app.key("ctrl+r")
        result = Canvas(app, app.dialog("Rotate and Scale"), "Result")
        app.type("180\t")
        app.wait("the turned legs", lambda: color_at(app, result.node, result.point(17, 32)) == RED)
        app.answer("Rotate and Scale", "Apply")
        assert editor.cells() == block(17, 29, 2, 4) | block(23, 29, 2, 4)
        app.key("ctrl+z")
        assert editor.cells() == legs
        app.quit()


def test_onion_skin_and_a_flipped_step(folder):
    with App() as app:
        editor = Editor(app, folder)
        canvas = editor.canvas

        def color(clock, row):
            return color_at(app, canvas.node, canvas.point(clock, row))

        app.key("u", "shift+f")
        canvas.draw((4, 4), (8, 8))
        app.key("alt+b", "alt+b", "alt+b", "alt+b", "comma", "comma", "F3")
        app.wait("an empty frame", lambda: color(6, 6) == 0)
        app.click("Onion Skin Options")
        app.find("Earlier Steps, in Amber", "spin button").queryValue().currentValue = 2
        app.key("Escape")
        app.wait("amber", lambda: (rgb := color(6, 6)) >> 16 > rgb & 0xFF)

        # The origin is at clock 20, so clock 6 plays at 33, and painting there reaches clock 6.
        app.key("F3", "Home")
        app.click("Flip Step Horizontally")
        app.wait("the mirror image", lambda: (color(33, 6), color(6, 6)) == (RED, 0))
        app.key("b")
        canvas.draw((33, 20))
        assert editor.cells() == block(4, 4, 6, 5) | block(6, 20, 2, 1)
        app.quit()


main(globals())
