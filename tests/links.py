"""Every link in the docs leads to a file and a heading, and the README lists every page."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/**/*.md"))


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)}


def faults():
    for page in README, *PAGES:
        for path, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield f"{page.relative_to(ROOT)}: nothing is at {path}#{anchor}"
    for name in (page.relative_to(ROOT) for page in PAGES):
        if f"({name})" not in README.read_text():
            yield f"README.md does not list {name}"


sys.exit("\n".join(faults()) or None)
