"""From an empty canvas to Stella, with the pointer."""

import json
import subprocess
import sys

from canvas import Canvas, lit_clocks
from harness import BUILD, App, example, main, text_of

MOCK_STELLA = f"""#!{sys.executable}
import json, os, pathlib, shutil, sys, time
here = pathlib.Path(sys.argv[0]).parent
shutil.copy(sys.argv[-1], here / "played.bin")
(here / "part").write_text(json.dumps(sys.argv[1:]))
(here / "part").rename(here / "arguments.json")
editor = os.getppid()
while os.getppid() == editor:
    time.sleep(0.1)
"""


def install_stella(folder, script):
    program = folder / "l'émulateur \"2600\" $HOME" / "my stella"
    program.parent.mkdir()
    program.write_text(script)
    program.chmod(0o755)
    return program


def prefer_stella(app, program, title):
    app.key("ctrl+comma")
    app.set_text(app.find("Stella Command", "text", app.dialog("Preferences")), str(program))
    app.key("Escape")
    app.wait_title(title)


def save(app, name):
    app.wait_title(f"• {name}")
    app.click("Save Document")
    app.wait_title(name)


def draw_and_save(app, path):
    canvas = Canvas(app)
    canvas.draw((8, 10), (11, 10), (14, 10))
    app.wait_title("• Untitled")
    app.key("ctrl+s")
    app.choose_file("Save Document", path.with_suffix(""))
    app.wait_title(path.name)
    assert lit_clocks(path, 10) == list(range(8, 16)), lit_clocks(path, 10)

    canvas.shift_row(10, 1)
    save(app, path.name)
    assert lit_clocks(path, 10) == list(range(9, 17)), lit_clocks(path, 10)

    assert "Shift" in app.find("Undo").description
    app.click("Undo")
    save(app, path.name)
    assert lit_clocks(path, 10) == list(range(8, 16))

    app.click("Redo")
    save(app, path.name)
    assert lit_clocks(path, 10) == list(range(9, 17))


def lit_in_rom(rom, folder):
    """The lit clocks of each line that has any, on a frame of the running ROM."""
    subprocess.run([BUILD / "src" / "cli" / "wyrm-cli", "render", rom, "--out", folder,
                    "--first", "10", "--count", "1"], check=True, stdout=subprocess.DEVNULL)
    [picture] = folder.glob("*.pgm")
    data = picture.read_bytes()
    pixels = data[-160 * int(data.split()[2]):]
    lines = ([x for x in range(160) if pixels[start + x]] for start in range(0, len(pixels), 160))
    return [line for line in lines if line]


def test_draw_save_reopen_export_play(folder):
    path, rom = folder / "my art.wyrm", folder / "my art.bin"
    stella = install_stella(folder, MOCK_STELLA)
    with App() as app:
        draw_and_save(app, path)
        app.quit()

    with App() as app:
        app.click("Open")
        app.choose_file("Open Document", path)
        app.wait_title(path.name)

        app.click("Export")
        dialog = app.dialog("Export")
        app.click(app.find("Playable ROM", "label", dialog))
        app.click(app.find("Export…", within=dialog))
        app.choose_file("Export to File", rom.with_suffix(""))
        app.find("Exported “my art.bin”")
        assert rom.stat().st_size == 4096
        # The origin, clock 20 of the canvas, is at clock 80 of the screen.
        assert lit_in_rom(rom, folder / "frames") == [list(range(69, 77))]

        app.wait_title(path.name)
        prefer_stella(app, stella, path.name)
        app.click("Stella")
        app.wait("Stella", (stella.parent / "arguments.json").exists)
        arguments = json.loads((stella.parent / "arguments.json").read_text())
        assert arguments[:-1] == ["-format", "NTSC", "-bs", "4K", "-bc", "JOYSTICK", "-pp", "NO"]
        assert (stella.parent / "played.bin").read_bytes() == rom.read_bytes()

        # Stella is still running, and the window still works.
        Canvas(app).draw((10, 11), (11, 11))
        save(app, path.name)
        app.quit()


def test_stella_that_fails_or_is_missing(folder):
    title = "Could Not Play in Stella"
    stella = install_stella(folder, "#!/bin/sh\necho 'no <video> device' >&2\nexit 3\n")
    with App(example("dolphin")) as app:
        prefer_stella(app, stella, "dolphin.wyrm")
        app.key("F5")
        app.find(f"status 3. The command was: {stella} -format", "label", app.dialog(title), True)
        assert text_of(app.find("Details", "text")) == "no <video> device"
        app.answer(title, "Close")

        stella.unlink()
        app.wait_title("dolphin.wyrm")
        app.key("F5")
        app.find("could not be started", "label", app.dialog(title), partly=True)


main(globals())
