"""Choosing a backdrop in the real window."""

import json
import shutil
import subprocess

from harness import BUILD, App, example, main


def choose_backdrop(app, index):
    app.command("backdrop")
    dialog = app.dialog("Backdrop")
    app.click(app.find("Preview Over", "combo box", dialog, partly=True))
    app.key("Home", *["Down"] * index, "Return")
    app.click(app.find("Apply", "push button", dialog))


def saved_backdrop(app, document):
    app.wait_title(f"• {document.name}")
    app.key("ctrl+s")
    app.wait_title(document.name)
    return json.loads(document.read_text())["sprites"][0].get("backdrop")


def test_a_picture_says_so_and_a_playfield_is_in_the_rom(folder):
    document, picture = folder / "mine.wyrm", folder / "castle.png"
    shutil.copy(example("quest"), document)
    subprocess.run([BUILD / "src/cli/wyrm-cli", "export", example("castle"), "-o", picture],
                   check=True)

    with App(document) as app:
        app.key("F6")
        choose_backdrop(app, 2)
        app.choose_file("Choose a Backdrop", picture)
        app.find("The backdrop is only a picture.", "label")
        assert saved_backdrop(app, document) == {"picture": "castle.png"}

        choose_backdrop(app, 1)
        app.wait_gone("The backdrop is only a picture.", "label")
        assert saved_backdrop(app, document) == {"playfield": 3}
        app.quit()


main(globals())
