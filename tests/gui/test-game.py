"""A game's own art in the window: opening it, painting it while it runs, and writing it back."""

import os
import shutil
import subprocess

from canvas import Canvas, color_at
from harness import App, extents, has_state, main, text_of
from session import BUILD, SOURCE

MOTH = SOURCE / "data" / "examples" / "moth"
# The middle row of the first frame, whose colour is the ink when the sprite opens.
ROW, PLAIN, PAINTED = 6, "%01111111 ; | XXXXXXX|", "%11111111 ; |XXXXXXXX|"
MOTH_CLOCK, MOTH_ROW = 44, 95  # where its top left corner starts
STROKE, BODY = (MOTH_CLOCK, MOTH_ROW + 2 * ROW), (MOTH_CLOCK + 8, MOTH_ROW + 2 * ROW)
ORIGINAL = (MOTH / "art.asm").read_text()
EDITED = ORIGINAL.replace(PLAIN, PAINTED, 1)


def copy_game(folder):
    shutil.copytree(MOTH, folder, dirs_exist_ok=True)
    return folder / "moth.asm", folder / "art.asm"


def assemble(source):
    subprocess.run(["dasm", source.name, "-f3", "-ojudge.bin"], cwd=source.parent, check=True,
                   capture_output=True)
    return (source.parent / "judge.bin").read_bytes()


def edited_rom(folder):
    source, art = copy_game(folder / "expected")
    art.write_text(EDITED)
    return assemble(source)


def open_game(app, path):
    app.key("ctrl+g")
    app.choose_file("Open Game", path)


def on_screen(picture, clock, row):
    """The point of a TV that shows a pixel. The picture is 4:3, in whole pixels a scanline."""
    width, height = extents(picture)[2:]
    scale = min(height, width * 3 // 4) // 228
    return width / 2 + (clock + 0.5 - 80) * scale * 1.9, height / 2 + (row + 0.5 - 114) * scale


def pause(app):
    app.key("F6")
    app.find("Resume Preview")


def paint(app, clock=0, row=ROW, state="1 byte edited"):
    """The editor takes no click just after it appears, lest that be half of a double click."""
    canvas = Canvas(app)

    def painted():
        canvas.draw((clock, row))
        return app.look(state)
    app.wait(state, painted)


def take_moth(app):
    app.find("No edits")
    app.click(app.find("MothUp", within=app.find("Art in the Game", "table")))
    app.find("Game Preview")


def ask_to_write(app, heading):
    app.key("ctrl+b")
    dialog = app.dialog("Write Back")
    app.find(heading, within=dialog)
    return dialog


def write(app):
    app.answer("Write Back", "Write")
    app.find("No edits")


def test_the_example_from_a_click_to_the_source(folder):
    stella, played = folder / "stella", folder / "played.bin"
    stella.write_text(f'#!/bin/sh\nfor rom; do :; done\ncp "$rom" "{played}"\n')
    stella.chmod(0o755)
    art = folder / "wyrm" / "moth" / "art.asm"
    expected = edited_rom(folder)

    with App(welcome=True, env={"XDG_DATA_HOME": str(folder),
                                "PATH": f"{folder}:{os.environ['PATH']}"}) as app:
        app.activate("Try the Example Game")
        picture = app.find("Game Picture")
        app.find("No edits")
        for name in "MothUp", "Lamp", "Hedge0":
            app.find(name)
        app.click("Rewind")
        app.find("Resume Preview")
        app.click("Restart")

        # Only the first frame has a wing in the moth's corner.
        sky = color_at(app, picture, on_screen(picture, 80, 40))

        def wings_are_up():
            app.key("period", "period")
            return color_at(app, picture, on_screen(picture, MOTH_CLOCK, MOTH_ROW)) != sky
        app.wait("the first frame", wings_are_up)
        assert color_at(app, picture, on_screen(picture, *STROKE)) == sky
        app.click(picture, on_screen(picture, *BODY))
        small = app.find("Game Preview")
        app.find("Frame 2 of “MothUp” shares colours with this one, and changes too.")

        corner = on_screen(small, *STROKE)
        paint(app)
        app.wait("the pixel in the game", lambda: color_at(app, small, corner) != sky)
        app.key("ctrl+z")
        app.find("No edits")
        app.wait("the pixel to go", lambda: color_at(app, small, corner) == sky)
        app.key("ctrl+shift+z")
        app.find("1 byte edited")

        app.key("F5")
        app.wait("the ROM in Stella", lambda: played.exists() and played.read_bytes() == expected)

        dialog = ask_to_write(app, "1 byte of art.asm changes")
        diff = text_of(app.find("Changes", "text", dialog))
        assert f"-        .byte {PLAIN}\n+        .byte {PAINTED}\n" in diff, diff
        assert art.read_text() == ORIGINAL
        write(app)
        assert art.read_text() == EDITED


def test_errors_rebuilding_and_conflicts(folder):
    source, art = copy_game(folder)
    art.write_text(ORIGINAL.replace("MothLevel\n", "MothLevel\n        .bite 0\n"))
    line = art.read_text().splitlines().index("        .bite 0") + 1

    with App(source) as app:
        app.answer("Import Tables", "Open as Game")
        app.find(f"art.asm:{line}:", "label", partly=True)
        art.write_text(ORIGINAL)
        app.find("Game Picture")
        pause(app)
        take_moth(app)
        paint(app)

        theirs = "; A new first line.\n" + ORIGINAL.replace(PLAIN, "%00111111 ; |  XXXXXX|", 1)
        art.write_text(theirs)
        ask_to_write(app, "Changed on Both Sides")
        assert art.read_text() == theirs
        app.click("Keep Mine")
        app.find("1 byte of art.asm changes")
        write(app)
        assert art.read_text() == "; A new first line.\n" + EDITED


def test_an_expression_becomes_a_number_only_if_asked(folder):
    source, art = copy_game(folder)
    art.write_text(ORIGINAL.replace(PLAIN, "$FF / 2", 1))

    with App() as app:
        open_game(app, source)
        app.find("Game Picture")
        pause(app)
        take_moth(app)
        paint(app)
        dialog = ask_to_write(app, "Some Bytes Are Expressions")
        assert not has_state(app.find("Write", "push button", dialog), "sensitive")
        app.click("Use Numbers")
        app.find("1 byte of art.asm changes")
        write(app)
    assert "$FF / 2" not in art.read_text()
    assert assemble(source) == edited_rom(folder)


def test_a_document_from_elsewhere_needs_consent(folder):
    source, art = copy_game(folder)
    document = folder / "theirs.wyrm"
    subprocess.run([BUILD / "src/cli/wyrm-cli", "link", source, "-o", document], check=True,
                   capture_output=True)

    with App(document) as app:
        app.find("Game Preview")
        pause(app)
        app.click("Game Preview", on_screen(app.find("Game Preview"), *BODY))
        paint(app)
        dialog = ask_to_write(app, "1 byte of art.asm changes")
        app.find(str(art), within=dialog)
        assert not has_state(app.find("Write", "push button", dialog), "sensitive")
        app.click(app.find("Let This Document Write to Its Game", within=dialog))
        write(app)
        assert art.read_text() == EDITED

        app.key("ctrl+z", "ctrl+z")
        ask_to_write(app, "1 byte of art.asm changes")
        write(app)
        assert art.read_text() == ORIGINAL


def test_a_rom_gets_a_patched_copy(folder):
    rom, copy = folder / "game.bin", folder / "game-edited.bin"
    original = assemble(copy_game(folder / "source")[0])
    rom.write_bytes(original)

    with App(rom) as app:
        picture = app.find("Game Picture")
        pause(app)
        app.menu("Game", "Game Settings…")
        app.click(app.find("Cartridge Type", "combo box", app.dialog("Game Settings"), True))
        app.key("End", "Return")
        app.move(app.dialog("Game Settings"))  # GTK loses the next click unless the pointer moves.
        app.answer("Game Settings", "Apply")
        app.find("EFSC", "label", partly=True)
        app.find("The Game Is Not Running")
        app.key("ctrl+z")
        app.find("No edits")

        app.click(picture, on_screen(picture, *BODY))
        paint(app)
        app.click(app.find("Save Copy…", within=ask_to_write(app, "1 byte of game.bin changes")))
        app.choose_file("Save Patched Copy", copy)
        app.wait("the copy", copy.exists)
    assert rom.read_bytes() == original
    assert copy.read_bytes() == edited_rom(folder)


def test_a_build_command_stays_out_of_the_document(folder):
    source, art = copy_game(folder)
    document = folder / "mine.wyrm"

    with App() as app:
        open_game(app, source)
        app.find("Game Picture")
        pause(app)
        app.menu("Game", "Game Settings…")
        app.set_text(app.find("Build Command", "text", app.dialog("Game Settings"), True),
                     'dasm "$1" -f3 -omoth.bin # secret')
        app.answer("Game Settings", "Apply")
        app.wait("the command's ROM", (folder / "moth.bin").exists)
        app.key("ctrl+s")
        app.choose_file("Save Document", document)
        app.wait_title("mine.wyrm")
        take_moth(app)
        paint(app)
        ask_to_write(app, "1 byte of art.asm changes")
        write(app)
        app.key("ctrl+s")
        app.wait_title("mine.wyrm")
        app.quit()
    assert art.read_text() == EDITED
    assert (folder / "moth.bin").read_bytes() == edited_rom(folder)
    assert "moth.asm" in document.read_text() and "secret" not in document.read_text()


def test_source_that_cannot_run_is_linked_by_its_tables(folder):
    source = folder / "game.bas"
    text = " set kernel DPC+\n player0:\n %00011000\n %00111100\n %01111110\n %00100100\nend\n"
    source.write_text(text)

    with App(source) as app:
        app.answer("Import Tables", "Open as Game")
        app.find("running it takes a build command", "label", partly=True)
        app.click(app.find("player0", "table cell", partly=True))
        palette = app.find("TIA Palette")
        app.wait("another colour", lambda: app.click(palette) or palette.description != "$0E")
        paint(app, 0, 0)
        app.find("“player0”, frame 1, row 1:", "label", partly=True)
        ask_to_write(app, "The Game Cannot Take Every Edit")
        app.click("Go On Without Them")
        app.find("1 byte of game.bas changes")
        write(app)
    assert source.read_text() == text.replace("%00011000", "%10011000")


main(globals())
