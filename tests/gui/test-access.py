"""Every control of every window has a name, and Tab reaches it."""

import re

from harness import SOURCE, GLib, App, example, extents, has_state, main, pyatspi, walk

CONTROLS = ("push button", "toggle button", "check box", "radio button", "combo box", "entry",
            "text", "spin button", "slider", "switch", "page tab")
# GTK 4.8 calls a widget that has no name after its type.
NO_NAME = re.compile(r"$|(Gtk|Adw|Wyrm)[A-Z]")
# GTK's own, which have other keys or are the window manager's to reach.
OFF_THE_PATH = {"Minimize", "Maximize", "Close"}


def controls(node):
    """Those that can be used now. The parts of a control are GTK's affair."""
    role = node.getRoleName()
    if role in CONTROLS or (role == "image" and has_state(node, "focusable")):
        if has_state(node, "sensitive") and extents(node)[2] > 0:
            yield node
    elif "Component" not in node.get_interfaces() or extents(node)[2] > 0:
        for child in node:
            yield from controls(child)


def tab_stops(app, count):
    """What has the focus while Tab goes once round the window."""
    stops = []

    def focused(event):
        if event.detail1:
            stops.append(event.source)

    def went_round():
        while GLib.MainContext.default().iteration(False):
            pass
        return len(stops) > len(set(stops)) + 1

    pyatspi.Registry.registerEventListener(focused, "object:state-changed:focused")
    app.key(*["Tab"] * (2 * count + 4))
    app.wait("Tab to come round", went_round)
    pyatspi.Registry.deregisterEventListener(focused, "object:state-changed:focused")
    return set(stops)


def inspect(app, window):
    found = app.wait("controls", lambda: list(controls(window)))
    nameless = [(node.getRoleName(), extents(node)) for node in found if NO_NAME.match(node.name)]
    assert not nameless, f"{window.name}: {nameless}"

    stops = tab_stops(app, len(found))
    nameless = [(stop.getRoleName(), extents(stop)) for stop in stops if NO_NAME.match(stop.name)]
    assert not nameless, f"{window.name}: {nameless}"
    # Tab stops at one of a group of choices, and at a row in place of its switch.
    missed = {node.name for node in found
              if node.getRoleName() not in ("check box", "radio button", "switch", "page tab")
              and not stops & {*walk(node), node.parent}} - OFF_THE_PATH
    assert not missed, f"{window.name}: {missed}"


def inspect_dialogs(app, document, dialogs):
    for opener, title in dialogs:
        app.key(opener) if isinstance(opener, str) else app.menu(*opener)
        inspect(app, app.dialog(title))
        app.key("Escape")
        app.wait_title(document)


def test_the_editor(folder):
    with App(example("dragon")) as app:
        inspect(app, app.dialog("dragon.wyrm"))
        app.key("F6")
        inspect_dialogs(app, "dragon.wyrm", [
            ("F2", "Sprite Properties"), ("ctrl+alt+c", "Canvas Size"),
            ("shift+F2", "Clip Properties"), ("ctrl+e", "Export"), ("ctrl+comma", "Preferences"),
            (["Sprite", "Motion…"], "Motion"), ("ctrl+shift+p", "Inspector"), ("F7", "Check")])


def test_the_import_dialogs(folder):
    (folder / "dot.gif").write_bytes(
        b"GIF89a\1\0\1\0\x80\0\0\xFF\xFF\xFF\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;")
    for path, title, sign in [
            (SOURCE / "tests/import/source/samples/game.asm", "Import Tables", "2 sprites"),
            (folder / "dot.gif", "Import Picture", "1 frame")]:
        with App(path) as app:
            app.find(sign, "label", app.dialog(title), partly=True)
            inspect(app, app.dialog(title))


def test_a_game(folder):
    with App(welcome=True) as app:
        app.activate("Try the Example Game")
        app.find("No edits")
        app.key("F6")
        inspect(app, app.dialog("moth.wyrm"))
        inspect_dialogs(app, "moth.wyrm", [
            (["Game", "Game Settings…"], "Game Settings"), ("ctrl+b", "Write Back")])


def test_the_lab(folder):
    with App(example("seventeen")) as app:
        app.find("Scene")
        inspect(app, app.dialog("seventeen.wyrm"))


main(globals())
