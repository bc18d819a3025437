"""An export never replaces somebody's work unasked, and a slow job leaves the window working."""

import os
import shutil

from canvas import Canvas
from harness import App, example, main

OWN, CHANGED = "Overwrite Your Own File?", "Overwrite the Changed File?"


def export_on_every_save(app, path):
    app.key("ctrl+e")
    dialog = app.dialog("Export")
    app.click(app.find("Export on Every Save", "label", dialog))
    app.click(app.find("Export…", within=dialog))
    app.choose_file("Export to File", path)


def test_hand_written_and_edited_files(folder):
    game = folder / "game.asm"
    with App(shutil.copy(example("dolphin"), folder / "art.wyrm")) as app:
        # With the extension left off, the question whether to replace it is Wyrm's too.
        game.write_text("my game")
        export_on_every_save(app, game.with_suffix(""))
        app.answer("Replace the File?", "Replace")
        app.answer(OWN, "Keep a Copy")
        app.find("kept the old file as “game.asm.orig”", partly=True)
        assert (folder / "game.asm.orig").read_text() == "my game"
        exported = game.read_text()

        game.write_text(exported + "; my change\n")
        for key in ["F9", "ctrl+s"]:
            app.wait_title("art.wyrm")
            app.key(key)
            app.answer(CHANGED, "Cancel")
            assert game.read_text().endswith("; my change\n")
        app.wait_title("art.wyrm")
        app.key("F9")
        app.answer(CHANGED, "Overwrite")
        app.wait("the export", lambda: game.read_text() == exported)

        # Closing at once waits for the save, and for its export.
        app.wait_title("art.wyrm")
        Canvas(app).draw((2, 1), (6, 1))
        app.key("ctrl+s", "ctrl+q")
        app.wait_exit()
        assert game.read_text() != exported
    assert sorted(os.listdir(folder)) == ["art.wyrm", "game.asm", "game.asm.orig"]


def test_a_deleted_documents_exports_are_not_inherited(folder):
    path, tables = folder / "art.wyrm", folder / "tables.asm"

    def export_and_delete():
        with App(shutil.copy(example("dolphin"), path)) as app:
            export_on_every_save(app, tables)
            app.find("Exported “tables.asm”")
        path.unlink()
        tables.unlink()

    def assert_nothing_is_repeated(app):
        app.wait_title("art.wyrm")
        app.key("ctrl+s", "F9")
        app.dialog("Export")
        assert not tables.exists()

    export_and_delete()
    with App(shutil.copy(example("dolphin"), folder / "other.wyrm")) as app:
        app.key("ctrl+shift+s")
        app.choose_file("Save Document", path)
        assert_nothing_is_repeated(app)

    export_and_delete()
    with App(shutil.copy(example("dragon"), path)) as app:
        assert_nothing_is_repeated(app)


def test_a_job_can_be_stopped_and_ends_with_its_window(folder):
    """Reading a pipe that nobody writes to takes for ever."""
    os.mkfifo(folder / "slow.wyrm")
    with App(folder / "slow.wyrm") as app:
        app.find("Opening “slow.wyrm”")
        app.quit()
    with App(folder / "slow.wyrm") as app:
        app.find("Opening “slow.wyrm”")
        Canvas(app).draw((8, 3), (10, 3))
        app.wait_title("• Untitled")
        app.click(app.find("Stop", "push button"))
        app.wait_gone("Opening “slow.wyrm”")


main(globals())
