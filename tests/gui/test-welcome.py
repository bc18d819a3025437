"""The first page: templates, examples and recent files."""

from canvas import Canvas, lit_clocks
from harness import App, main


def test_a_template_becomes_a_recent_file(folder):
    path = folder / "<b>mine & yours.wyrm"
    with App(welcome=True) as app:
        app.click("Start with the Picture")
        app.click("Plain Sprite")
        Canvas(app).draw((0, 0))
        app.wait_title("• Untitled")
        app.key("ctrl+s")
        app.choose_file("Save Document", path)
        app.wait_title(path.name)
        assert lit_clocks(path, 0) == [0] and lit_clocks(path, 2) == [2, 3, 4, 5]

        app.key("ctrl+shift+n")
        app.wait_title("Untitled")
        app.find(path.name, "list item", app.dialog("Untitled"), partly=True)
        app.click("dolphin")
        app.wait_title("dolphin.wyrm")
        app.quit()


main(globals())
