"""The Export dialog, exporting again, and the status bar's ROM bytes."""

import json
import re
import shutil
import subprocess
import sys

from harness import BUILD, PATIENCE, SOURCE, App, example, extents, has_state, main, text_of

CLI = BUILD / "src/cli/wyrm-cli"


def exported(document, *options):
    return subprocess.run([CLI, "export", document, "-o", "-", *options],
                          check=True, capture_output=True).stdout


def clipboard():
    script = """if True:
        import gi
        gi.require_version("Gtk", "4.0")
        from gi.repository import Gdk, GLib, Gtk
        loop = GLib.MainLoop()
        def arrived(board, result):
            print(board.read_text_finish(result), end="")
            loop.quit()
        Gdk.Display.get_default().get_clipboard().read_text_async(None, arrived)
        loop.run()"""
    return subprocess.run([sys.executable, "-c", script], check=True, capture_output=True,
                          text=True, timeout=PATIENCE).stdout


def copy_of(name, folder):
    return shutil.copy(example(name), folder / f"{name}.wyrm")


def pick(app, dialog, title, index):
    """Scrolls to a row with the wheel, and chooses from its list."""
    row = app.find(title, "combo box", dialog)
    for _ in range(40):
        y = extents(row)[1]
        if 60 < y < 500:
            break
        app.click(dialog, (600, 300), button=4 if y < 100 else 5)
        app.wait("the scroll", lambda: extents(row)[1] != y)
    app.click(row)
    app.key("Home", *["Down"] * index, "Return")


def wait_text(app, dialog, part):
    view = app.find("Exported Text", within=dialog)
    return app.wait(f"“{part}”", lambda: part in (text := text_of(view)) and text)


def test_the_view_is_what_the_command_line_writes(folder):
    path = copy_of("dolphin", folder)
    with App(path) as app:
        app.key("ctrl+e")
        dialog = app.dialog("Export")
        pick(app, dialog, "Row Order", 1)
        wait_text(app, dialog, "order=top")
        app.set_text(app.find("Label Prefix", "text", dialog), "gfx")
        app.find("Label Prefix", "text", dialog).queryEditableText().insertText(3, "!", 1)
        app.find("no digit first", within=dialog, partly=True)
        shown = wait_text(app, dialog, "gfxDolphin_HEIGHT")

        view = app.find("WyrmExportView", within=dialog)  # A toast outlasts only a short search.
        app.click(app.find("Copy", "push button", view))
        app.find("Copied", within=view)
        assert clipboard() == shown

        app.click(app.find("batari Basic", "label", dialog))
        app.find("has no shifts, but they are needed for rows", within=dialog, partly=True)
        app.key("Escape")
        app.wait_title("• dolphin.wyrm")
        app.key("ctrl+s")
        app.wait_title("dolphin.wyrm")
        assert exported(path, "--format", "dasm").decode() == shown

        app.key("ctrl+z")
        app.wait_title("• dolphin.wyrm")
        app.key("ctrl+s")
        app.wait_title("dolphin.wyrm")
        assert json.loads(path.read_text())["layout"] == {"order": "top"}


def test_the_first_game_begins_as_its_guide_says(folder):
    """The guide's table of choices, its command and the dialog's own command all agree."""
    page = (SOURCE / "docs/guide/first-game.md").read_text()
    path = copy_of("dragon", folder)
    subprocess.run([CLI, *re.search("^wyrm-cli (.*)", page, re.M)[1].split()], cwd=folder,
                   check=True)
    with App(path) as app:
        app.key("ctrl+e")
        dialog = app.dialog("Export")
        pick(app, dialog, "Preset", 1)
        app.find("this layout has no shifts", within=dialog, partly=True)
        pick(app, dialog, "Preset", 0)
        wait_text(app, dialog, "facings=all shifts=table")  # The preset leaves nothing behind.

        for title, value, index in [("Clip", "fly", 0), ("Packing", "Tight", 2),
                                    ("Preset", "Shifted Sprite", 2)]:
            assert f"| {title} | {value} |" in page
            pick(app, dialog, title, index)
        assert wait_text(app, dialog, "preset=shifted") == (folder / "dragon.asm").read_text()
        options = app.find("wyrm-cli export", "label", dialog, partly=True).name.split()[5:]
        app.key("Escape")
        app.wait_title("• dragon.wyrm")
        app.key("ctrl+s")
        app.wait_title("dragon.wyrm")
    assert exported(path, *options) == (folder / "dragon.asm").read_bytes()


def test_splitting_and_bare_tables(folder):
    path = copy_of("dragon", folder)
    with App(path) as app:
        app.key("ctrl+e")
        dialog = app.dialog("Export")
        app.find("a bank has room for 4084", within=dialog, partly=True)
        app.click(app.find("Split by Frame", "push button", dialog))
        wait_text(app, dialog, "Dragon_Part2_BANK = 1")
        pick(app, dialog, "Preset", 4)
        wait_text(app, dialog, "preset=bare")
        pick(app, dialog, "Facings", 1)
        shown = wait_text(app, dialog, "facings=both")
        app.key("Escape")
        app.wait_title("• dragon.wyrm")
        app.key("ctrl+s")
        app.wait_title("dragon.wyrm")
    assert json.loads(path.read_text())["layout"] == {"preset": "bare", "facings": "both",
                                                      "split": "frame"}
    assert exported(path, "--format", "dasm").decode() == shown


def test_again_and_on_every_save(folder):
    path, tables = copy_of("dolphin", folder), folder / "tables.asm"
    with App(path) as app:
        app.key("F9")  # With nothing to repeat, it asks.
        dialog = app.dialog("Export")
        pick(app, dialog, "Preset", 2)
        wait_text(app, dialog, "Dolphin_Draw:")
        assert not has_state(app.find("Row Order", "combo box", dialog), "sensitive")
        app.click(app.find("Export on Every Save", "label", dialog))
        app.click(app.find("Export…", within=dialog))
        app.choose_file("Export to File", tables)
        app.wait_title("• dolphin.wyrm")
        assert b"preset=shifted" in tables.read_bytes()

        app.key("ctrl+z", "F9")
        app.wait("the plain tables", lambda: b"preset=none" in tables.read_bytes())
        app.key("ctrl+shift+z", "ctrl+s")
        app.wait("the preset again", lambda: b"preset=shifted" in tables.read_bytes())
        assert tables.read_bytes() == exported(path, "--format", "dasm")

    # The place outlasts the window. A refusal leaves the file alone, and says so.
    before = tables.read_bytes()
    path.write_text(path.read_text().replace('"shifted"', '"plain"'))
    with App(path) as app:
        app.find("Cannot be exported", partly=True)
        app.key("ctrl+s")
        app.find("“tables.asm” is out of date", within=app.dialog("Could Not Export"), partly=True)
        assert tables.read_bytes() == before

    # The document names no place, so a copy that is passed on writes nothing.
    tables.write_text("mine")
    path.write_text(path.read_text().replace('"plain"', '"shifted"'))
    with App(shutil.copy(path, folder / "theirs.wyrm")) as app:
        app.key("ctrl+s", "F9")
        app.dialog("Export")
    assert tables.read_text() == "mine" and "tables.asm" not in path.read_text()


def test_the_status_bar_counts_what_dasm_assembles(folder):
    path = copy_of("dolphin", folder)
    (folder / "in.asm").write_bytes(b" processor 6502\n org $F000\n"
                                    + exported(path, "--format", "dasm"))
    subprocess.run(["dasm", "in.asm", "-f3", "-oout.bin"], cwd=folder, check=True,
                   capture_output=True)
    with App(path) as app:
        size = (folder / "out.bin").stat().st_size
        app.find(f"{size} ROM bytes", partly=True)
        app.click("ROM Size")
        app.find("Shared and overlapped")
        app.find(str(size), "label")


main(globals())
