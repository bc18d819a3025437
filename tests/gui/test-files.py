"""Nothing that can happen to a window or its file loses work."""

import os
import shutil
from pathlib import Path

from canvas import Canvas, lit_clocks
from harness import App, example, main


def new_document(app, path):
    app.key("ctrl+s")
    app.choose_file("Save Document", path)
    app.wait_title(path.name)


def copies():
    return list(Path(os.environ["XDG_STATE_HOME"]).glob("wyrm/recovery/*/document.wyrm"))


def test_undo_save_and_close_in_a_drag(folder):
    path = folder / "drag.wyrm"
    with App() as app:
        new_document(app, path)
        canvas = Canvas(app)

        canvas.draw((8, 3), (10, 3), release=False)
        app.key("ctrl+z")
        app.move(canvas.node, canvas.point(15, 3))
        app.release()

        canvas.draw((8, 4), (10, 4), release=False)
        app.key("ctrl+s")
        app.wait("the save", lambda: lit_clocks(path, 4))
        app.move(canvas.node, canvas.point(15, 4))
        app.release()

        canvas.draw((8, 5), (10, 5), release=False)
        app.key("ctrl+w")
        app.dialog("Save Changes?")
        app.release()
        app.answer("Save Changes?", "Cancel")
        app.wait_title("• drag.wyrm")
        app.key("ctrl+q")
        app.answer("Save Changes?", "Save")
        app.wait_exit()
    assert [lit_clocks(path, row) for row in (3, 4, 5)] == [[], [8, 9, 10, 11], [8, 9, 10, 11]]
    assert not copies()


def test_untitled_work_survives_sigkill(folder):
    with App() as app:
        Canvas(app).draw((8, 3), (10, 3))
        app.wait("a recovery copy", lambda: copies() and lit_clocks(copies()[0], 3)[3:])
        app.kill()
    with App(example("dolphin")) as app:
        app.answer("Recover Unsaved Work?", "Recover")
        app.wait_title("• Untitled")
        new_document(app, folder / "found.wyrm")
    assert lit_clocks(folder / "found.wyrm", 3) == [8, 9, 10, 11]
    assert not copies()


def test_file_changed_or_gone(folder):
    path = folder / "work" / "shared.wyrm"
    path.parent.mkdir()
    theirs = example("dolphin").read_bytes()
    with App() as app:
        new_document(app, path)
        Canvas(app).draw((8, 3), (10, 3))
        path.write_bytes(theirs)
        app.find("Another program has changed the file.")
        app.key("ctrl+s")
        app.answer("Overwrite the Changed File?", "Cancel")
        assert path.read_bytes() == theirs

        app.wait_title("• shared.wyrm")
        app.click("Reload")
        app.answer("Discard Your Changes?", "Discard and Reload")
        app.wait_title("shared.wyrm")

        shutil.rmtree(path.parent)
        app.wait_title("• shared.wyrm")
        app.key("ctrl+w")
        app.answer("Save Changes?", "Save")
        app.find("no longer exists", "label", app.dialog("Could Not Save the Document"), True)
        app.answer("Could Not Save the Document", "Save As…")
        app.choose_file("Save Document", folder / "rescued.wyrm")
        app.wait_exit()
    assert b'"dolphin"' in (folder / "rescued.wyrm").read_bytes()


def test_a_window_for_each_file_and_a_bad_one(folder):
    good, bad = folder / "good.wyrm", folder / "bad <b>.wyrm"
    shutil.copy(example("dolphin"), good)
    bad.write_text('{\n "version": 1,\n')
    with App(example("dolphin"), good, good) as app:
        app.wait("two windows", lambda: sorted(app.titles()) == ["dolphin.wyrm", "good.wyrm"])
        app.focus("good.wyrm")
        app.key("ctrl+o")
        app.choose_file("Open Document", bad)
        app.find("bad <b>.wyrm:3: ", "label", app.dialog("Could Not Open the Document"), True)
        app.answer("Could Not Open the Document", "Close")
        assert sorted(app.titles()) == ["dolphin.wyrm", "good.wyrm"]

        # Saving an example asks where, and a completed name does not replace a file unasked.
        app.focus("dolphin.wyrm")
        app.key("ctrl+s")
        app.choose_file("Save Document", bad.with_suffix(""))
        app.answer("Replace the File?", "Cancel")
        app.wait_title("dolphin.wyrm")
        app.quit()
    assert bad.read_text() == '{\n "version": 1,\n'


main(globals())
