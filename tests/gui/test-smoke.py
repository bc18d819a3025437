"""A short tour, which under the sanitizers also shows that the window leaks nothing."""

from canvas import Canvas
from harness import App, example, main


def test_draw_look_around_and_discard(folder):
    with App(example("dolphin")) as app:
        Canvas(app).draw((20, 1), (23, 1))
        app.wait_title("• dolphin.wyrm")

        for keys, title, content in [("ctrl+e", "Export", "Playable ROM"),
                                     ("ctrl+question", "Keyboard Shortcuts", "Save As")]:
            app.key(keys)
            app.find(content, within=app.dialog(title))
            app.key("Escape")
            app.wait_title("• dolphin.wyrm")

        app.key("ctrl+question")
        app.find("Save As", within=app.dialog("Keyboard Shortcuts"))
        app.type("undo")
        app.wait_gone("Save As")
        app.find("Undo", within=app.dialog("Keyboard Shortcuts"))
        app.key("Escape")
        app.wait_title("• dolphin.wyrm")

        app.key("ctrl+q")
        app.answer("Save Changes?", "Discard")
        app.wait_exit()


main(globals())
