"""Drives the real window as a user does: it reads through AT-SPI and acts through xdotool.

Importing this module moves the script onto a private desktop (session.py). A test file is

    from harness import App, example, main

    def test_something(folder):           # folder is new and empty
        with App(example("dragon")) as app:
            app.menu("Preferences")
            app.find("Stella Command", within=app.dialog("Preferences"))
            app.screenshot("preferences.png")

    main(globals())

and one line in meson.build. Arguments pick tests by part of their names. A scratch script needs no
main(): run it with `PYTHONPATH=tests/gui /usr/bin/python3 script.py`. app.dump() prints every
name that can be found. Every search waits, so no test needs to sleep.
"""

import importlib
import os
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

import session
from session import BUILD, PATIENCE, SOURCE, wait_for

session.enter()
pyatspi = importlib.import_module("pyatspi")  # It connects to the bus as it loads.
GLib = importlib.import_module("gi.repository.GLib")
pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)
FRAME_SECONDS = 0.04


def example(name):
    return SOURCE / "data" / "examples" / f"{name}.wyrm"


def xdotool(*arguments, check=True):
    return subprocess.run(["xdotool", *map(str, arguments)], check=check, capture_output=True,
                          text=True, timeout=PATIENCE).stdout.strip()


def walk(node):
    """A node and all that is in it, depth first."""
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def _name_of(node):
    """GTK 4.22 leaves a menu item's name in the text that labels it."""
    name = node.name
    if name or "menu item" not in node.getRoleName():
        return name
    return "".join(text_of(relation.getTarget(0)) for relation in node.getRelationSet()
                   if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY)


def _is_called(node, name, partly):
    whole = _name_of(node)
    if name not in whole and name not in whole.replace("_", ""):
        return False
    if partly or name == whole:
        return True
    # GTK 4.8 joins a control's own name and its label's, mnemonic and all: "_Close Close".
    labels = [each.name for each in walk(node) if each.getRoleName() == "label"]
    return name == whole.replace("_", "", 1) or any(
        whole.endswith(f" {label}") and name in (label, whole[: -len(label) - 1])
        for label in labels)


def extents(node):
    """x, y, width and height in its window. Asking for desktop coordinates aborts GTK 4.8."""
    return tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))


def has_state(node, state):
    """state is as in "sensitive", "focused", "pressed" or "checked"."""
    return node.getState().contains(getattr(pyatspi, f"STATE_{state.upper()}"))


def text_of(node):
    return node.queryText().getText(0, -1)


class App:
    """One run of wyrm. Leaving the `with` block fails if it crashed or warned, and ends it.

    A `target` below is a node or an accessible name; a point is (x, y) inside the target.
    """

    def __init__(self, *files, env=None, welcome=False, program=BUILD / "ui" / "wyrm"):
        """With no files it starts a blank document, unless it is to stay on the welcome page."""
        self.process = subprocess.Popen(
            [program, *files], stdout=sys.stderr, cwd=os.environ["HOME"],
            env=os.environ | {"G_DEBUG": "fatal-warnings"} | (env or {}))
        self.ended = False
        try:
            self.root = self.wait("the application", self._find_root)
            self.wait("a window", self._has_focus)
            if not files and not welcome:
                self.click("Blank")
                self.wait_gone("Templates")
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, kind, value, trace):
        status = self.process.poll()
        crashed = status is not None and not self.ended
        if kind is not None and status is None:
            self.dump(sys.stderr)
        xdotool("mouseup", 1, "mouseup", 3)
        self.kill()
        assert not crashed, f"wyrm ended with status {status}"

    def _find_root(self):
        return next((app for app in pyatspi.Registry.getDesktop(0)
                     if app is not None and app.get_process_id() == self.process.pid), None)

    def _has_focus(self):
        return xdotool("getactivewindow", "getwindowpid", check=False) == str(self.process.pid)

    def wait(self, what, probe):
        """Polls until probe() gives something true. Widgets may vanish while it looks."""
        def attempt():
            assert self.process.poll() is None, f"wyrm ended with status {self.process.returncode}"
            try:
                result = probe()
            except (GLib.Error, IndexError, NotImplementedError):
                return None
            # A node with no children counts as false.
            return [result] if isinstance(result, pyatspi.Accessible) or result else None
        return wait_for(what, attempt)[0]

    def look(self, name, role=None, within=None, partly=False):
        """The best match now, or None: a control before a label, and a visible one first."""
        spare = None
        tops = self.root if within is None else [within]
        for node in (node for top in tops if top is not None for node in walk(top)):
            if not _is_called(node, name, partly) or role not in (None, node.getRoleName()):
                continue
            if (role or node.getRoleName() != "label") and extents(node)[2] > 0:
                return node
            if spare is None:
                spare = node
        return spare

    def find(self, name, role=None, within=None, partly=False):
        """Waits for a widget. role is as in "push button", "label" or "text"."""
        return self.wait(f"“{name}”", lambda: self.look(name, role, within, partly))

    def wait_gone(self, name, role=None):
        self.wait(f"“{name}” to go", lambda: self.look(name, role) is None)

    def _node(self, target):
        return self.find(target) if isinstance(target, str) else target

    def _x_windows(self):
        """Those on screen, by title."""
        ids = xdotool("search", "--onlyvisible", "--pid", self.process.pid, check=False).split()
        windows = [(xdotool("getwindowname", each, check=False), each) for each in ids]
        return [window for window in windows if window[0] not in ("", "Wyrm")]  # not popups

    def titles(self):
        return [title for title, _ in self._x_windows()]

    def wait_title(self, title):
        """Waits until the window with the focus has this title, and so takes keys."""
        self.wait(f"the focus to be on “{title}”",
                  lambda: xdotool("getactivewindow", "getwindowname", check=False) == title)

    def focus(self, title):
        window = self.wait(f"the window “{title}”", lambda: dict(self._x_windows()).get(title))
        xdotool("windowactivate", "--sync", window)

    def dialog(self, title):
        """Waits until a dialog has the focus, and returns its node for `within`."""
        self.wait_title(title)
        return self.wait(f"the dialog “{title}”",
                         lambda: next((top for top in self.root if top.name == title), None))

    def move(self, target, point=None):
        """Moves the pointer to a point, or to the middle, of a target in the active window."""
        node = self._node(target)
        x, y, width, height = self.wait("a size", lambda: (box := extents(node))[2] > 0 and box)
        dx, dy = point or (width / 2, height / 2)
        xdotool("mousemove", "--window", xdotool("getactivewindow"), int(x + dx), int(y + dy))

    def click(self, target, point=None, button=1):
        self.drag(target, point, button=button)

    def activate(self, target):
        """Presses a control in a popover, whose place GTK 4.8 reports wrongly for click()."""
        self._node(target).queryAction().doAction(0)

    def menu(self, *labels):
        """Goes through an object's menu, as in app.menu("View", "Zoom In"), or the main menu."""
        if len(labels) > 1:
            self.click(f"{labels[0]} Menu")
            labels = labels[1:]
        else:
            self.click("Main Menu")
        for label in labels:
            self.activate(self.find(label, "menu item"))

    def command(self, words):
        """Runs the best match in the list of all commands."""
        self.key("ctrl+k")
        self.wait("the list of commands", lambda: extents(self.look("Search Commands"))[2] > 0)
        self.type(words)
        self.key("Return")
        self.wait("the list to close", lambda: (entry := self.look("Search Commands")) is None
                  or extents(entry)[2] == 0)

    def drag(self, target, *points, button=1, release=True):
        """Presses at the first point and moves through the rest."""
        node = self._node(target)
        self.move(node, points[0])
        xdotool("mousedown", button)
        for point in points[1:]:
            self._wait_for_frame()
            self.move(node, point)
        if release:
            self.release(button)

    def release(self, button=1):
        self._wait_for_frame()
        xdotool("mouseup", button)

    def _wait_for_frame(self):
        """GTK joins the motions of one frame into one. After a frame it also makes up a motion,
        with the buttons as they are by then, which cancels a click that has already ended."""
        for pause in FRAME_SECONDS, 0:
            self.wait("an answer", lambda: [extents(top) for top in self.root if top is not None])
            time.sleep(pause)

    def key(self, *keys):
        """Keys as xdotool spells them: "ctrl+shift+z", "F5", "Return"."""
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--delay", 1, "--", text)

    def set_text(self, target, text):
        """Fills an entry. Unlike type(), it is safe for letters that the keyboard lacks."""
        self._node(target).queryEditableText().setTextContents(text)

    def answer(self, title, button):
        """Clicks a button of a dialog, and waits until the dialog has gone."""
        self.click(self.find(button, "push button", self.dialog(title)))
        wait_for(f"“{title}” to go", lambda: title not in self.titles())

    def choose_file(self, title, path):
        """Enters a path into the file chooser with this title, and accepts it."""
        chooser = self.dialog(title)
        self.key("ctrl+l")
        entry = self.wait("the chooser's entry", lambda: next(
            (node for node in walk(chooser)
             if node.getRoleName() == "text" and has_state(node, "focused")), None))
        self.set_text(entry, str(path))

        # The chooser ignores Return until it has looked at the folder.
        def accepted():
            if xdotool("getactivewindow", "getwindowname", check=False) != title:
                return title not in self.titles()
            self.key("Return")
            return self._goes_soon(title)
        wait_for(f"“{title}” to accept", accepted)

    def _goes_soon(self, title):
        try:
            return wait_for(title, lambda: title not in self.titles(), patience=5)
        except AssertionError:
            return False

    def screenshot(self, path):
        """Saves the whole screen. It needs ImageMagick, which no test does."""
        subprocess.run(["import", "-window", "root", path], check=True)

    def dump(self, file=sys.stdout):
        for node in walk(self.root):
            if node.name:
                print(f"# {node.getRoleName()}: {node.name!r} {node.description!r}", file=file)

    def wait_exit(self):
        """Waits for a clean end, which under the sanitizers also means no leak."""
        self.ended = True
        assert self.process.wait(PATIENCE) == 0, f"wyrm ended with {self.process.returncode}"

    def quit(self):
        self.key("ctrl+q")
        self.wait_exit()

    def kill(self):
        self.ended = True
        self.process.kill()
        self.process.wait()


def main(names):
    """Runs each function test_*(folder) and reports in TAP. Each has its own recovery folder."""
    tests = [(name, test) for name, test in names.items() if name.startswith("test_")
             and (len(sys.argv) == 1 or any(part in name for part in sys.argv[1:]))]
    failures = 0
    print(f"1..{len(tests)}", flush=True)
    for number, (name, test) in enumerate(tests, 1):
        os.environ["XDG_STATE_HOME"] = tempfile.mkdtemp(dir=os.environ["HOME"])
        try:
            test(Path(tempfile.mkdtemp(dir=os.environ["HOME"])))
            print(f"ok {number} {name}", flush=True)
        except Exception:
            failures += 1
            traceback.print_exc()
            print(f"not ok {number} {name}", flush=True)
    sys.exit(failures > 0)
