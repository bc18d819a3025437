"""The motion panel and the export of an animation."""

import json
import shutil
import subprocess

from harness import BUILD, App, example, main


def exported(document, *options):
    return subprocess.run([BUILD / "src" / "cli" / "wyrm-cli", "export", document, "-o", "-",
                           *options], check=True, capture_output=True).stdout


def test_speeds_are_edits_and_export(folder):
    path = shutil.copy(example("dragon"), folder)
    with App(path) as app:
        app.menu("Sprite", "Motion…")
        panel = app.dialog("Motion")
        app.find("fireball flies at speed 6", "label", panel, partly=True)
        speed = app.find("Speed 2", "spin button", panel)
        app.click(speed, (20, 15))
        app.key("ctrl+a")
        app.type("1.3")
        app.key("Return")
        app.wait("the nearest 64th", lambda: speed.queryValue().currentValue == 83 / 64)
        app.find("48 frames on NTSC", "label", panel)
        app.click(app.find("Fireball at Speed 2", within=panel))
        app.find("fireball flies at speed 2", "label", panel, partly=True)

        app.key("ctrl+z", "ctrl+z")
        app.wait("the undo", lambda: speed.queryValue().currentValue == 0.5)
        app.wait("the saved state", lambda: "dragon.wyrm" in app.titles())
        app.key("ctrl+shift+z", "ctrl+shift+z")
        app.find("fireball flies at speed 2", "label", panel, partly=True)

        app.click(app.find("Export…", "push button", panel))
        app.click(app.find("Export…", "push button", app.dialog("Export")))
        app.choose_file("Export to File", folder / "motion.asm")
        app.wait("the include", (folder / "motion.asm").exists)
        app.focus("• dragon.wyrm")
        app.key("ctrl+s")
        app.wait_title("dragon.wyrm")
        app.quit()
    assert json.loads((folder / "dragon.wyrm").read_text())["motion"] == {
        "speeds": [0, 16, 83, 48, 64, 96, 128, 192], "fireball": 2}
    assert (folder / "motion.asm").read_bytes() == exported(path, "--format", "motion")


def test_export_animation(folder):
    with App(example("dragon")) as app:
        app.menu("Export Animation…")
        form = app.dialog("Export")
        app.click(app.find("Pixels for Each Scanline", "spin button", form, partly=True), (20, 15))
        app.key("Down", "Down")
        app.click(app.find("Export…", "push button", app.dialog("Export")))
        app.choose_file("Export to File", folder / "fly")
        app.wait("the GIF", (folder / "fly.gif").exists)
        (folder / "fly.gif").unlink()
        app.wait_title("dragon.wyrm")
        app.key("F9")  # Exporting again keeps the scale.
        app.wait("the GIF again", (folder / "fly.gif").exists)
    assert (folder / "fly.gif").read_bytes() == exported(
        example("dragon"), "--format", "gif", "--clip", "fly", "--scale", "2", "--flicker", "mixed")


main(globals())
