"""Runs "wyrm-cli import" on pictures."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import pictures

CLI = Path(os.environ["G_TEST_BUILDDIR"]) / "src" / "cli" / "wyrm-cli"


class Case(unittest.TestCase):
    def setUp(self):
        os.chdir(self.enterContext(tempfile.TemporaryDirectory()))

    def run_import(self, contents, *options, name="in.png", status=0):
        Path(name).write_bytes(contents)
        Path("out.wyrm").write_text("before")
        result = subprocess.run([CLI, "import", name, "-o", "out.wyrm", *options], text=True,
                                capture_output=True, timeout=120, check=False)
        self.assertEqual(result.returncode, status, result.stderr)
        self.said = result.stderr + result.stdout

    def frames(self, contents, *options, **more):
        self.run_import(contents, *options, **more)
        self.sprite = json.loads(Path("out.wyrm").read_text())["sprites"][0]
        return list(pictures.shown("out.wyrm").values())

    def steps(self, key="frame", clip=0):
        return [step.get(key, step["hold"]) for step in self.sprite["clips"][clip]["steps"]]

    def refuses(self, contents, words, *options, status=1, **more):
        self.run_import(contents, *options, status=status, **more)
        self.assertIn(words, self.said)
        self.assertEqual(Path("out.wyrm").read_text(), "before")
