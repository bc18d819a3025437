"""What must not surprise: colours, standards and pasting. Panels, lists and what is remembered."""

import json
import shutil

from canvas import Canvas, Editor, color_at
from harness import App, example, extents, has_state, main, xdotool


def saved(app, path):
    app.wait_title(f"• {path.name}")
    app.key("ctrl+s")
    app.wait_title(path.name)
    return json.loads(path.read_text())


def click_color(app, value):
    palette = app.find("TIA Palette")
    _, _, width, height = extents(palette)
    app.click(palette, (width * (value // 16 + 0.5) / 16, height * (value % 16 / 2 + 0.5) / 8))


def test_the_palette_chooses_and_the_preview_only_looks(folder):
    with App() as app:
        editor = Editor(app, folder)
        editor.canvas.draw((4, 4))
        before = editor.document()["swatches"]

        # Of two colours that are tried one after the other, only the last is kept.
        click_color(app, 0x96)
        click_color(app, 0x86)
        editor.canvas.draw((4, 8))
        click_color(app, 0x44)
        editor.canvas.draw((4, 12))
        cells = editor.cells()
        *old, new = json.loads(editor.path.read_text())["swatches"]
        assert old == before and "86" in new["name"], new
        assert (cells[4, 4], cells[4, 8], cells[4, 12]) == (1, new["id"], 1)

        app.command("side by side")
        app.find("PAL", "label", app.find("Preview in the Other Standard").parent)
        app.click(app.find("TV Standard", partly=True))
        app.activate(app.find("SECAM", "menu item"))
        app.find("NTSC", "label", app.find("Preview in the Other Standard").parent)
        assert app.titles() == ["art.wyrm"]
        app.quit()


def test_pasting_and_importing_between_documents(folder):
    path = folder / "dolphin.wyrm"
    shutil.copy(example("dolphin"), path)
    dragon = json.loads(example("dragon").read_text())["sprites"][0]
    with App(path, example("dragon")) as app:
        app.focus("dragon.wyrm")
        app.key("ctrl+shift+a", "ctrl+c")
        app.focus(path.name)
        app.key("ctrl+v")
        app.answer("The Picture Does Not Fit", "Enlarge")
        [sprite] = saved(app, path)["sprites"]
        assert (sprite["width"], sprite["height"]) == (dragon["width"], dragon["height"])

        app.focus("dragon.wyrm")
        app.key("ctrl+shift+c")
        app.focus(path.name)
        app.key("ctrl+v")
        assert saved(app, path)["sprites"][1]["clips"] == dragon["clips"]

        app.key("ctrl+i")
        app.choose_file("Import File", example("castle"))
        app.answer("Import Sprites", "Import")
        assert "playfield" in [sprite.get("kind") for sprite in saved(app, path)["sprites"]]
        app.quit()


def test_the_sprite_list(folder):
    document, path = json.loads(example("dolphin").read_text()), folder / "many.wyrm"
    [sprite] = document["sprites"]
    sprite["frames"][1:], sprite["clips"][1:], sprite["clips"][0]["steps"][1:] = [], [], []
    document["sprites"] = [sprite | {"id": n, "name": f"fish {n}"} for n in range(1, 2001)]
    path.write_text(json.dumps(document))
    with App(path) as app:
        sprites = app.find("Sprites", "list")
        assert app.wait("rows", lambda: len(sprites)) < 300
        first, third = (extents(app.find(f"fish {n}", within=sprites)) for n in (1, 3))
        down = third[1] - first[1]
        app.drag(app.find("fish 1", within=sprites), (20, 10), (20, 10 + down / 2), (20, 10 + down))
        app.wait_title("• many.wyrm")
        app.click(sprites, (20, 10), button=3)
        app.activate(app.find("Delete Sprite", "menu item"))
        app.wait("the deletion", lambda: "Delete" in app.find("Undo").description)
        order = [each["id"] for each in saved(app, path)["sprites"][:3]]
        assert order == [3, 1, 4], order
        app.quit()


def test_panels_direct_and_the_style_are_remembered(folder):
    env = {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(folder)}
    shutil.copytree(folder.parent / ".config/gtk-4.0", folder / "gtk-4.0")

    def left_edge():
        return extents(app.find("Pencil"))[0]

    with App(example("dolphin"), env=env) as app:
        narrow = left_edge()
        app.drag("Resize the Sprite List", (2, 200), (42, 200), release=False)
        app.wait("a wider list", lambda: left_edge() == narrow + 40)
        app.release()
        height = extents(Canvas(app).node)[3]
        app.key("ctrl+t", "d", "ctrl+comma")
        app.click(app.find("Style", "combo box", app.dialog("Preferences"), partly=True))
        app.wait("the choices", lambda: extents(app.look("Dark", "label"))[2] > 0)
        app.key("Down", "Down", "Return")
        stored = folder / "glib-2.0/settings/keyfile"
        app.wait("the setting", lambda: "style=" in stored.read_text())
        app.key("Escape")
        app.wait_title("dolphin.wyrm")
        app.quit()

    with App(example("dolphin"), env=env) as app:
        assert app.wait("a layout", left_edge) == narrow + 40
        assert extents(Canvas(app).node)[3] > height + 80
        assert has_state(app.find("Direct"), "pressed")
        assert color_at(app, app.find("Pencil"), (5, 560)) & 0xFF < 0x60
        app.quit()


def test_the_window_fits_1024_pixels(folder):
    for name in "dragon-flicker", "seventeen":
        with App(example(name)) as app:
            window = app.dialog(f"{name}.wyrm")
            app.find("Swatches", "list")
            xdotool("getactivewindow", "windowsize", 1024, 700)
            app.wait("a narrow window", lambda: 1000 < extents(window)[2] <= 1024)
            app.quit()


def test_an_underlay_is_dragged_and_saved(folder):
    picture = folder / "dot.gif"
    picture.write_bytes(
        b"GIF89a\1\0\1\0\x80\0\0\xFF\xFF\xFF\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;")
    with App() as app:
        editor = Editor(app, folder)
        app.command("load underlay")
        app.choose_file("Load Underlay", picture)
        fitted = editor.sprite()["underlay"]
        app.key("shift+w")
        editor.canvas.draw((20, 10), (28, 13))
        assert editor.sprite()["underlay"] == fitted | {
            "picture": "dot.gif", "left": fitted["left"] + 8, "top": 3}
        app.quit()

    with App(editor.path) as app:
        canvas = Canvas(app)
        app.wait("the picture", lambda: color_at(app, canvas.node, canvas.point(35, 10)) != 0)
        app.quit()
    picture.unlink()
    with App(editor.path) as app:
        app.find("The underlay cannot be shown.", "label", partly=True)
        app.quit()


main(globals())
