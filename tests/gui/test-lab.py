"""The flicker lab, worked in the real window."""

import json
import os
import subprocess

from canvas import Canvas
from harness import BUILD, App, example, main


def test_figures_follow_a_drag(folder):
    with App(example("seventeen")) as app:
        board = Canvas(app, name="Scene")
        app.find("up to 5 players", "label", partly=True)
        board.draw((22, 8), (22, 120))
        board.draw((66, 18), (66, 150), release=False)
        app.find("up to 4 players", "label", partly=True)
        app.release()

        app.key("Right", "ctrl+d", "F2")
        app.dialog("Object Properties")
        app.type("99")
        app.key("Return")
        app.wait_title("• seventeen.wyrm")
        app.click(app.wait("“fair”", lambda: app.look("fair", "check box")
                           or app.look("fair", "radio button")))
        app.key("ctrl+s")
        app.choose_file("Save Document", folder / "moved.wyrm")
        app.wait_title("moved.wyrm")
        [scene] = json.loads((folder / "moved.wyrm").read_text())["scenes"]
        places = [(each["x"], each["y"]) for each in scene["objects"]]
        # A scanline is under two of the pointer's pixels high, so a drag may end one further.
        assert places[1] in ((22, 120), (22, 121)) and places[6] in ((67, 150), (67, 151)), places
        assert places[17] == (99, places[6][1])
        assert scene["method"] == "fair"
        app.quit()


def test_methods_side_by_side(folder):
    with App(example("seventeen")) as app:
        app.click("One Player")
        app.find("(bound 20%)", "label", partly=True)
        app.click("Compare")
        app.click("Step Back")
        app.find("TV frame 600", "label")
        app.click("Run All Four")
        app.wait_gone("TV frame 600")
        app.quit()


def test_a_scene_waits_in_the_preview_and_then_plays(folder):
    stella, played = folder / "stella", folder / "played.bin"
    stella.write_text(f'#!/bin/sh\nfor rom; do :; done\ncp "$rom" "{played}"\n')
    stella.chmod(0o755)
    exported = subprocess.run(
        [BUILD / "src/cli/wyrm-cli", "export", example("swarm"), "--format", "rom", "-o", "-"],
        check=True, capture_output=True).stdout

    with App(example("swarm"), env={"PATH": f"{folder}:{os.environ['PATH']}"}) as app:
        app.find("Resume Preview")
        app.click("TV Preview")
        app.key("Left")
        app.find("Pause Preview")
        app.key("space", "p")
        app.find("Resume Preview")
        # The keys went to the game, and moved no object in the document.
        app.wait_title("swarm.wyrm")

        app.key("F5")
        app.wait("the ROM in Stella", lambda: played.exists() and played.read_bytes() == exported)
        app.quit()


def test_the_preview_says_why_a_scene_has_no_rom(folder):
    with App(example("seventeen")) as app:
        app.find("object 5 (“F”): it follows object 0 too closely", "label", partly=True)
        app.key("F5")
        app.find("needs 10 scanlines", "label", app.dialog("Could Not Play in Stella"), True)
        app.answer("Could Not Play in Stella", "Close")
        app.quit()


main(globals())
