"""docs/guide/tutorial.md, step by step, as far as the real Stella."""

import json
import os
import subprocess

from canvas import Canvas
from harness import BUILD, App, main, xdotool


def draw_body(app, draw):
    app.click("green")
    app.key("l")
    draw((0, 34), (12, 28))
    app.key("plus", "plus")
    draw((14, 28), (23, 22))
    app.key("minus")
    draw((25, 21), (28, 10))
    app.key("minus", "shift+u", "shift+f")
    draw((26, 6), (36, 10))
    draw((32, 7), button=3)
    app.click("yellow")
    app.key("l")
    draw((24, 2), (28, 5))


def draw_wing(app, draw, tip, elbow, inside):
    shoulder = (20, 22)
    app.key("l")
    for ends in (shoulder, tip), (tip, elbow), (elbow, shoulder):
        draw(*ends)
    app.key("g")
    draw(inside)


def test_from_an_empty_canvas_to_stella(folder):
    path = folder / "my-dragon.wyrm"
    with App(env={"SDL_AUDIODRIVER": "dummy"}) as app:
        canvas = Canvas(app)

        def draw(*places, **options):
            """The status bar counts rows from 1."""
            canvas.draw(*((clock, row - 1) for clock, row in places), **options)

        draw_body(app, draw)

        app.key("alt+n")
        app.click("red")
        draw_wing(app, draw, (6, 18), (16, 15), (14, 18))
        app.key("comma")
        draw_wing(app, draw, (8, 3), (20, 9), (16, 11))
        app.key("ctrl+shift+a", *["alt+Up"] * 4)

        app.key("ctrl+s")
        app.choose_file("Save Document", path)
        app.wait_title(path.name)
        if picture := os.environ.get("WYRM_TUTORIAL_PICTURE"):
            app.screenshot(picture)
        app.key("F5")
        app.wait("Stella", lambda: xdotool("search", "--name", "^Stella", check=False))
        app.focus(path.name)
        app.quit()

    [sprite] = json.loads(path.read_text())["sprites"]
    assert [step["hold"] for step in sprite["clips"][0]["steps"]] == [10, 10]
    for frame in sprite["frames"]:
        [players] = frame["fields"]
        lit = {swatch for rows in players for bits, _, _, swatch in rows if "#" in bits}
        assert lit == {1, 2, 3}, lit
    subprocess.run([BUILD / "src" / "cli" / "wyrm-cli", "check", path], check=True,
                   stdout=subprocess.DEVNULL)


main(globals())
