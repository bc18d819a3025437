"""The flicker lab, worked in the real window."""

import itertools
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
        app.find("(at best 20%)", "label", partly=True)
        app.click("Compare")
        app.click("Step Back")
        app.find("TV frame 600", "label")
        app.click("Run All Four")
        app.wait_gone("TV frame 600")
        app.quit()


def test_the_comparison_returns_with_another_scene(folder):
    with App(example("swarm")) as app:
        app.click("Compare")
        app.click("queen")
        app.find("Canvas")
        app.click("Add Scene")
        app.find("The scene is empty", "label", partly=True)
        app.find("TV frame 1", "label")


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
        app.find("This is the lab’s picture", "label", partly=True)
        app.key("F5")
        app.find("needs 10 scanlines", "label", app.dialog("Could Not Play in Stella"), True)
        app.answer("Could Not Play in Stella", "Close")
        app.quit()


def test_advice_and_the_price_of_favour(folder):
    with App(example("dragon-raid")) as app:
        app.find("would take its share of frames from 50% to 67%", "label", partly=True)
        app.click("0 · dragon · Ship")
        app.key("F2")
        app.click(app.find("Favoured", "label", app.dialog("Object Properties")))
        app.click("Apply")
        app.find("worst share goes from 50% to 33%", "label", partly=True)
        app.key("ctrl+z")
        app.find("Flicker affects 8 of the 15 objects", "label", partly=True)
        app.click("Try It")
        app.wait_title("• dragon-raid.wyrm")
        app.find("Flicker affects 7 of the 15 objects", "label", partly=True)
        app.kill()


def test_new_objects_stand_clear(folder):
    with App(example("swarm")) as app:
        app.command("Add Scene")
        app.find("The scene is empty", "label", partly=True)
        for number in range(5):
            app.click("Add Object")
            app.click(app.find("queen", "menu item"))
            app.find(f"{number} · queen · Enemy")
        app.find("Nothing flickers", "label", partly=True)
        app.key("ctrl+s")
        app.choose_file("Save Document", folder / "new.wyrm")
        app.wait_title("new.wyrm")
        objects = json.loads((folder / "new.wyrm").read_text())["scenes"][1]["objects"]
        for a, b in itertools.combinations(objects, 2):
            assert abs(a["x"] - b["x"]) >= 32 or abs(a["y"] - b["y"]) >= 16, objects
        app.quit()


def test_flicker_timing_of_a_sprite(folder):
    with App(example("dragon-flicker")) as app:
        app.menu("Sprite", "Flicker Timing…")
        panel = app.dialog("Flicker Timing")
        app.find("In frame 1 of “dragon”, flicker affects 623 of the 970 lit cells (64%).",
                 "label", panel)
        for name in "Field A", "Field B", "30 Hz", "25 Hz", "66%":
            app.find(name, within=panel)
        app.key("Escape")
        app.focus("dragon-flicker.wyrm")
        app.quit()


main(globals())
