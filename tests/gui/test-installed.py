"""The editor as it is installed: its own settings, examples and guide, and nothing of the build."""

import os
import re
import subprocess
from pathlib import Path
from urllib.parse import unquote, urlparse

from canvas import Canvas
from harness import BUILD, App, main


def install(folder):
    """Returns the prefix."""
    subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir",
                    folder / "root"], check=True)
    [program] = (folder / "root").rglob("bin/wyrm")
    prefix = program.parent.parent
    # A package manager does this, and Meson does not where there is a destdir.
    subprocess.run(["glib-compile-schemas", prefix / "share/glib-2.0/schemas"], check=True)
    return prefix


def set_up_browser(folder):
    """One that writes what it is asked to open into a file, which is returned."""
    opened, script = folder / "opened", folder / "browser"
    script.write_text(f'#!/bin/sh\necho "$1" >"{opened}.new" && mv "{opened}.new" "{opened}"\n')
    script.chmod(0o755)
    (folder / "applications").mkdir()
    (folder / "applications/browser.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Browser\nExec={script} %u\n")
    (folder / "applications/mimeapps.list").write_text(
        "[Default Applications]\ntext/html=browser.desktop\n")
    return opened


def assert_links_lead_somewhere(guide):
    for page in guide.rglob("*.html"):
        for link in re.findall(r'(?:href|src)="([^":]*)"', page.read_text()):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists(), (page, link)
            assert not anchor or f'id="{unquote(anchor)}"' in target.read_text(), (page, link)


def test_it_starts_draws_and_opens_its_guide(folder):
    prefix, opened = install(folder), set_up_browser(folder)
    shared = os.environ.get("XDG_DATA_DIRS", "/usr/local/share:/usr/share")
    env = {"GSETTINGS_SCHEMA_DIR": str(folder / "none"), "XDG_DATA_HOME": str(folder),
           "XDG_DATA_DIRS": f"{prefix / 'share'}:{shared}"}

    with App(prefix / "share/wyrm/examples/dragon.wyrm", env=env,
             program=prefix / "bin/wyrm") as app:
        Canvas(app).draw((2, 42))
        app.wait_title("• dragon.wyrm")
        app.key("ctrl+z", "F1")
        app.wait("the browser", opened.exists)
        app.quit()

    contents = Path(unquote(urlparse(opened.read_text().strip()).path))
    assert contents == prefix / "share/doc/wyrm/html/index.html"
    assert 'href="guide/tutorial.html"' in contents.read_text()
    assert_links_lead_somewhere(contents.parent)


main(globals())
