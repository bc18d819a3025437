"""What a release saved and exported keeps working. Never edit the files in tests/released."""

import re
from pathlib import Path

from command_line import SOURCE, cli, main

RELEASED = SOURCE / "tests/released"


def test_version_1_still_matches_its_drawing():
    assert '"ok": true' in cli("check", RELEASED / "version-1.wyrm", "--json").stdout


def test_version_1_still_exports_its_labels():
    cli("export", RELEASED / "version-1.wyrm", "-o", "out.asm")
    labels = set(re.findall(r"^\w+", Path("out.asm").read_text(), re.MULTILINE))
    released = set((RELEASED / "version-1.labels").read_text().split())
    assert len(released) > 100 and not released - labels, released - labels


main(globals())
