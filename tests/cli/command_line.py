"""For scripts that run wyrm-cli. Their argument is the program; further ones pick tests by name."""

import json
import os
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

CLI = Path(sys.argv[1]).resolve()
SOURCE = Path(__file__).resolve().parents[2]
DRAGON = SOURCE / "data/examples/dragon.wyrm"
DOLPHIN = SOURCE / "data/examples/dolphin.wyrm"


class Skip(Exception):
    pass


def cli(*arguments, status=0, **env):
    result = subprocess.run([CLI, *map(str, arguments)], capture_output=True, text=True,
                            env=os.environ | env, timeout=120, check=False)
    assert result.returncode == status, (arguments, result.returncode, result.stderr)
    assert status == 0 or result.stderr
    return result


def edited_dolphin(change):
    document = json.loads(DOLPHIN.read_text())
    change(document, document["sprites"][0])
    Path("edited.wyrm").write_text(json.dumps(document))
    return "edited.wyrm"


def main(names):
    """Runs each function test_* in a new folder, and reports in TAP."""
    tests = [test for name, test in names.items() if name.startswith("test_")
             and (len(sys.argv) == 2 or any(part in name for part in sys.argv[2:]))]
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as home:
            os.chdir(folder)
            os.environ.update(HOME=home, XDG_CONFIG_HOME=home)
            try:
                test()
                print(f"ok {number} {test.__name__}")
            except Skip as reason:
                print(f"ok {number} {test.__name__} # SKIP {reason}")
            except Exception:
                traceback.print_exc()
                print(f"not ok {number} {test.__name__}")
