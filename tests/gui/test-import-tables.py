"""The dialog for tables, reached by menu, paste and drop."""

import importlib
import json
import shutil
import sys

from harness import SOURCE, App, example, has_state, main

sys.path.append(str(SOURCE / "tests" / "import"))
offer = importlib.import_module("offer")

TITLE = "Import Tables"
SAMPLES = SOURCE / "tests" / "import" / "source" / "samples"


def pair(app, dialog, control, position):
    """GTK 4.8 misplaces what is in a popover, so the keys choose there."""
    box = app.find(control, "combo box", dialog, partly=True)
    app.click(box)
    app.find("Notes", "label", box)
    app.key("Down", "Home", *["Down"] * position, "Return")  # The first leaves the search.
    app.wait("the list to close", lambda: not app.look("Notes", "label", box))
    app.move(dialog)  # GTK loses the next click unless the pointer has moved.


def saved_rows(app, path, index=0):
    """The bits and left edge of each row of a sprite's first frame, by player."""
    app.key("ctrl+shift+s")
    app.choose_file("Save Document", path)
    app.wait_title(path.name)
    sprite = json.loads(path.read_text())["sprites"][index]
    return [[row[:2] for row in player] for player in sprite["frames"][0]["fields"][0]]


def test_a_game_by_menu(folder):
    with App() as app:
        app.menu("Import…")
        app.choose_file("Import File", SAMPLES / "game.asm")
        dialog = app.dialog(TITLE)
        app.find("3 frames in 2 sprites", "label", dialog)
        app.find("bottom row comes first", "label", dialog, partly=True)

        app.click(app.find("Tick None", within=dialog))
        app.find("Tick the tables to import", "label", dialog)
        assert not has_state(app.find("Import", "push button", dialog), "sensitive")
        app.click(app.find("Walk1", "check box", dialog))
        app.find("1 frame of 8×4", "label", dialog)
        pair(app, dialog, "Second Player", 3)
        app.find("KiteGfx + KiteShifts", "label", dialog, partly=True)
        app.click(app.find("More Options", "label", dialog))
        pair(app, dialog, "Its Colours", 1)
        app.wait("no white", lambda: not app.look("is white", "label", dialog, partly=True))
        app.click(app.find("Top Row First", within=dialog))
        app.wait("no guess of order",
                 lambda: not app.look("bottom row comes first", "label", dialog, partly=True))
        app.click(app.find("Frame Height", "spin button", dialog, partly=True), (12, 15))
        app.key("ctrl+a", "2", "Tab")
        app.find("2 frames of 19×2", "label", dialog)
        app.answer(TITLE, "Import")
        app.wait_title("• Walk1.wyrm")
        assert saved_rows(app, folder / "walk.wyrm") == [[["##....##", 0], ["..####..", 0]],
                                                         [["####....", 10], ["###.....", 9]]]
        app.quit()


def test_a_pasted_fragment_that_lacks_a_name(folder):
    path = shutil.copy(example("dolphin"), folder)
    text = b"Eye\r\n .byte %00011000, PUPIL, %00000000, 0\r\nEar\r\n" + b" .byte %11111111\r\n" * 4
    with App(path) as app, offer.offering(app, {offer.TEXT: text}):
        app.focus("dolphin.wyrm")
        app.key("ctrl+v")
        dialog = app.dialog(TITLE)
        app.find("“Eye” was left out", "label", dialog, partly=True)
        app.click(app.find("Ear", "check box", dialog))
        app.click(app.find("Eye", "label", dialog))
        app.find("pasted:2: “PUPIL” is not defined", "label", dialog)
        app.click(app.find("Definitions", "text", dialog))
        app.type("PUPIL=$81")
        app.key("Return")
        app.find("1 frame of 8×4", "label", dialog)  # Ear stays unticked.
        app.answer(TITLE, "Import")
        app.wait_title("• dolphin.wyrm")
        assert saved_rows(app, folder / "both.wyrm", -1)[0][2:] == [["#......#", 0],
                                                                    ["...##...", 0]]
        app.quit()


def test_a_dropped_file_and_dropped_text(folder):
    with App() as app:
        with offer.offering(app, offer.file_offer(SAMPLES / "studio.spe")):
            app.find("1 frame of 8×3", "label", offer.drop(app, TITLE))
            app.answer(TITLE, "Cancel")
        with offer.offering(app, {offer.TEXT: (SAMPLES / "game.bas").read_bytes()}):
            app.find("3 frames in 2 sprites", "label", offer.drop(app, TITLE))
            app.answer(TITLE, "Cancel")
        app.focus("Untitled")
        app.quit()


def test_a_refusal(folder):
    (folder / "loop.asm").write_text(' include "loop.asm"\n')
    with App(folder / "loop.asm") as app:
        app.find("includes itself", "label", app.dialog("Could Not Import"), partly=True)


main(globals())
