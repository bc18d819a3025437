"""What a release saved and exported keeps working. Never edit the files in tests/released."""

import re
from pathlib import Path

from command_line import SOURCE, cli, main

RELEASED = SOURCE / "tests/released"


def test_version_1_still_matches_its_drawing():
    assert '"ok": true' in cli("check", RELEASED / "version-1.wyrm", "--json").stdout


def test_every_version_still_exports_its_labels():
    for version in "version-1", "version-2":
        cli("export", RELEASED / f"{version}.wyrm", "-o", "out.asm")
        labels = set(re.findall(r"^\w+", Path("out.asm").read_text(), re.MULTILINE))
        released = set((RELEASED / f"{version}.labels").read_text().split())
        assert len(released) > 50 and not released - labels, released - labels


main(globals())
