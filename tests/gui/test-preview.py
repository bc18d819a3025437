"""The preview's controls, the inspector, capturing from a ROM file, and Check."""

import json
import re
import shutil
import subprocess

from harness import App, example, extents, main
from session import BUILD


def preview_menu(app, label):
    # Paused, the main window leaves the CPU to the windows under test.
    app.click("TV Preview")
    app.key("p")
    app.find("Resume Preview")
    app.click("Preview Menu")
    app.activate(app.find(label, "menu item", partly=True))


def test_the_standard_is_an_undoable_edit(folder):
    with App(example("dolphin")) as app:
        app.click("TV Preview")
        app.key("p")
        app.find("Resume Preview")
        app.click(app.find("TV Standard", partly=True))
        app.activate(app.find("Export for SECAM", partly=True))
        app.wait_title("• dolphin.wyrm")
        app.key("ctrl+z")
        app.wait_title("dolphin.wyrm")
        app.quit()


def test_inspect_and_capture_from_a_rom(folder):
    document, rom, bad = folder / "mine.wyrm", folder / "dragon.bin", folder / "bad.bin"
    shutil.copy(example("dolphin"), document)
    subprocess.run([BUILD / "src/cli/wyrm-cli", "export", example("dragon"), "-o", rom], check=True)
    bad.write_bytes(bytes(5000))

    with App(document) as app:
        app.key("ctrl+g")
        app.choose_file("Open Game", rom)
        app.answer("Open as Game", "In This Document")
        app.find("Game Picture")
        app.key("ctrl+shift+p")
        inspector = app.dialog("Inspector")
        picture = app.find("Inspected Picture", within=inspector)
        app.move(picture)
        width, height = extents(picture)[2:]
        app.drag(picture, (width * 0.3, height * 0.3), (width * 0.7, height * 0.7))
        app.find("Resume Preview", within=inspector)

        app.move(picture)
        ruler = app.find("Register Writes by Cycle", within=inspector)
        app.wait("the kernel's writes", lambda: re.search(r"3: HMOVE .*GRP0", ruler.description))
        app.find("drew this pixel", within=inspector, partly=True)

        app.key("alt+f")
        app.type("200\t")
        app.key("alt+a")
        app.find("Added “capture 1” with 12 frames.", within=inspector)

        app.key("Escape")
        app.wait_title("• mine.wyrm")
        app.key("ctrl+s")
        app.wait_title("mine.wyrm")

        app.key("ctrl+g")
        app.choose_file("Open Game", bad)
        app.answer("Open as Game", "In a New Window")
        app.find("5000 bytes", within=app.dialog("bad.wyrm"), partly=True)
        app.quit()

    captured = json.loads(document.read_text())["sprites"][1]
    flight = json.loads(example("dragon").read_text())["sprites"][0]["clips"][0]
    assert captured["players"] == 2
    assert sorted(step["hold"] for step in captured["clips"][0]["steps"]) == \
        sorted(step["hold"] for step in flight["steps"])


def test_check_can_be_cancelled(folder):
    with App(example("dolphin")) as app:
        preview_menu(app, "Check Every Frame")
        app.wait_title("Check")
        app.key("Escape")
        app.wait_title("dolphin.wyrm")
        app.quit()


def test_check_reports_its_result(folder):
    with App(example("dolphin")) as app:
        preview_menu(app, "Check Every Frame")
        app.find("pictures match the drawing", within=app.dialog("Check"), partly=True)
        app.answer("Check", "Close")
        app.wait_title("dolphin.wyrm")
        app.quit()


main(globals())
