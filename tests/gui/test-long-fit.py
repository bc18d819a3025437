"""Strokes whose fit is too long for the main thread, in the real window."""

import json

from canvas import Canvas
from harness import App, example, main


def save(app, path):
    app.wait_title(f"• {path.name}")
    app.key("ctrl+s")
    app.wait_title(path.name)
    return json.loads(path.read_text())["sprites"][0]["frames"]


def draw_on_all_frames(app):
    canvas = Canvas(app)
    app.command("Select All Frames")
    canvas.draw((2, 57), (8, 57))


def lit_on_last_row(frame):
    return {left + index * width
            for field in frame["fields"] for rows in field
            for bits, left, width, *_ in rows[57:]
            for index, bit in enumerate(bits) if bit == "#"}


def test_save_waits_for_the_rows(folder):
    path = folder / "art.wyrm"
    document = json.loads(example("dragon-flicker").read_text())
    path.write_text(json.dumps(document))
    sprite = document["sprites"][0]
    drawn_on = {step["frame"] for step in sprite["clips"][0]["steps"]}
    with App(path) as app:
        draw_on_all_frames(app)
        for frame in save(app, path):
            lit = lit_on_last_row(frame)
            assert bool(lit & {4, 5}) == (frame["id"] in drawn_on), frame["id"]
        app.key("ctrl+z")
        assert save(app, path) == sprite["frames"]


def write_slow_document(folder, n_busy_rows=58):
    """Copies by row on a wide canvas full of colours take many seconds a frame."""
    path = folder / "art.wyrm"
    document = json.loads(example("dragon-flicker").read_text())
    sprite = document["sprites"][0]
    document["version"] = 2
    sprite.update(width=160, pixel_width=1, rules={"copies": "rows"})
    swatches = [swatch["id"] for swatch in document["swatches"]]
    for frame in sprite["frames"]:
        frame["fields"] = [[[["........", 0, 1, swatches[0]]] * 58] * 2] * 2
        frame["sketch"] = [[[x, 3, swatches[(x + y) % 3]] for x in range(y % 4, 156, 4)]
                           if y < n_busy_rows else []
                           for y in range(58)]
    path.write_text(json.dumps(document))
    return path


def test_stop_undoes_the_stroke(folder):
    path = write_slow_document(folder)
    with App(path) as app:
        draw_on_all_frames(app)
        app.wait_title(f"• {path.name}")
        app.find("Fitting the picture")
        app.activate(app.find("Stop"))
        app.wait_title(path.name)


def test_closing_during_a_fit_and_discarding(folder):
    path = write_slow_document(folder)
    before = path.read_bytes()
    with App(path) as app:
        draw_on_all_frames(app)
        app.find("Fitting the picture")
        app.key("ctrl+w")
        app.answer("Save Changes?", "Discard")
        app.wait_exit()
    assert path.read_bytes() == before


def test_closing_during_a_fit_and_saving(folder):
    path = write_slow_document(folder, n_busy_rows=12)
    with App(path) as app:
        Canvas(app).draw((2, 57), (8, 57))
        app.key("ctrl+w")
        app.answer("Save Changes?", "Save")
        app.wait_exit()
    assert 4 in lit_on_last_row(json.loads(path.read_text())["sprites"][0]["frames"][0])


main(globals())
