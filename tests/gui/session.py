"""A private desktop for GUI tests: an X server, a window manager, a session bus and a home.

enter() runs the calling script again inside one. `session.py PROGRAM...` runs any program there.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("G_TEST_BUILDDIR", SOURCE / "build" / "plain"))
SCREEN = os.environ.get("WYRM_TEST_SCREEN", "1280x720")
INSIDE = "WYRM_TEST_SESSION"
# In seconds. Only a failing test waits this long.
PATIENCE = int(os.environ.get("WYRM_TEST_PATIENCE", 60))

# With these, a widget's place in its window is also its place in the X window.
STYLE = "window.solid-csd { padding: 0; border: 0; box-shadow: none; }\n"
SETTINGS = "[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n"


def wait_for(what, probe, patience=PATIENCE):
    """Polls until probe() gives something true, and returns that."""
    deadline = time.monotonic() + patience
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(0.05)
    return result


def _environment(home, display):
    gtk = home / ".config" / "gtk-4.0"
    gtk.mkdir(parents=True)
    (gtk / "gtk.css").write_text(STYLE)
    (gtk / "settings.ini").write_text(SETTINGS)
    (home / "run").mkdir(mode=0o700)
    (home / "leaks").write_text("leak:libfontconfig.so\n")
    outside = ("XDG_", "DBUS_", "AT_SPI_", "WAYLAND_", "GTK_", "GDK_", "LANGUAGE")
    # GTK finds its own schemas and icons through XDG_DATA_DIRS.
    return {key: value for key, value in os.environ.items()
            if key == "XDG_DATA_DIRS" or not key.startswith(outside)} | {
        INSIDE: "1",
        "DISPLAY": f":{display}",
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home / "run"),
        "LC_ALL": "C.UTF-8",
        "GDK_BACKEND": "x11",
        "GDK_DEBUG": "gl-disable",
        "GDK_DISABLE": "gl,vulkan",  # the same, since GTK 4.16
        "GSK_RENDERER": "cairo",
        "GIO_USE_VFS": "local",
        "GSETTINGS_BACKEND": "memory",
        "GSETTINGS_SCHEMA_DIR": str(BUILD / "data"),
        "G_SLICE": "always-malloc",
        "LSAN_OPTIONS": f"suppressions={home / 'leaks'}:print_suppressions=0",
    }


@contextlib.contextmanager
def _process_group(command, **options):
    """Runs a command, and afterwards ends it with all that it started."""
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def run(command):
    """Runs a command on a new desktop, and returns its exit status."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{SCREEN}x24", "-nolisten", "tcp",
              "-noreset"]
    # The bus and its services chatter on standard output, which belongs to the test's report.
    bus = ["sh", "-c", 'exec dbus-run-session -- sh -c \'exec "$@" >&3\' - "$@" 3>&1 >&2', "-"]
    with contextlib.ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        xvfb = stack.enter_context(_process_group(server, stdout=subprocess.PIPE, text=True))
        env = _environment(home, int(xvfb.stdout.readline()))
        # Under always-malloc, Openbox 3.6 dies when two windows each cover the whole screen.
        stack.enter_context(_process_group(["openbox", "--startup", f"touch '{home}/managed'"],
                                           env=env | {"G_SLICE": ""}, stdout=subprocess.DEVNULL,
                                           stderr=subprocess.DEVNULL))
        wait_for("the window manager", (home / "managed").exists)
        return stack.enter_context(_process_group(bus + command, env=env)).wait()


def enter():
    """Returns only inside a private desktop."""
    if INSIDE not in os.environ:
        sys.exit(run([sys.executable, *sys.argv]))


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
