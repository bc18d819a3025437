"""./dev quick chooses the tests that are near a change, and no others."""

import os
import subprocess
import sys
from pathlib import Path

TOOL = Path(__file__).resolve().parents[1] / "tools" / "affected-tests.py"

chosen = set(subprocess.run(
    [sys.executable, TOOL, os.environ["G_TEST_BUILDDIR"], "src/flicker/wyrm-fair.c"],
    check=True, stdout=subprocess.PIPE, text=True).stdout.split())
assert {"methods", "layers"} <= chosen and not {"console", "gui-lab"} & chosen, chosen
