"""affected-tests.py BUILD FILE...: prints the names of the tests to run after changing the files.

Files are relative to the top of the sources, and BUILD is up to date. For each file these are
  - the tests that it is the source or the script of;
  - the nearest tests that use it: those that call its functions, or if none does, those that call
    its callers, and so on;
  - the suite that is named after its folder; for all of ui/, that is 'gui'.
Tests in the suite 'slow' are left out unless they are of the first kind, and named on stderr.
The tests that belong to no suite check the whole tree, and always run.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class Test(NamedTuple):
    name: str
    suites: set[str]
    command: set[Path]  # its program and arguments


class Build:
    """What a build folder knows of who uses what. Objects are named as Ninja names them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tests = [
            Test(test["name"], {suite.split(":")[1] for suite in test["suite"] if ":" in suite},
                 {Path(os.path.normpath(folder / word)) for word in test["cmd"]})
            for test in json.loads((folder / "meson-info/intro-tests.json").read_text())]
        objects = [entry["output"] for entry in
                   json.loads((folder / "compile_commands.json").read_text())
                   if entry["output"].endswith(".o") and (folder / entry["output"]).exists()]
        self.readers = self._find_readers(objects)
        self.callers = self._find_callers(objects)

    def _lines(self, *command: str) -> list[str]:
        return subprocess.run(command, cwd=self.folder, stdout=subprocess.PIPE, text=True,
                              check=True).stdout.splitlines()

    def _find_readers(self, objects: list[str]) -> dict[Path, set[str]]:
        """For each source and header, the objects that are compiled from it."""
        readers = defaultdict(set)
        for line in self._lines("ninja", "-t", "deps", *objects):
            if not line.startswith(" "):
                current = line.partition(":")[0]
            elif not line.startswith("    /usr/"):
                readers[Path(os.path.normpath(self.folder / line.strip()))].add(current)
        return readers

    def _find_callers(self, objects: list[str]) -> dict[str, set[str]]:
        """For each object, the objects that refer to one of its symbols."""
        users, defined = defaultdict(set), []
        for line in self._lines("nm", "--portability", "--print-file-name", "-g", *objects):
            name, symbol, kind = line.replace(": ", " ").split()[:3]
            if kind == "U":
                users[symbol].add(name)
            else:
                defined.append((name, symbol))
        callers: dict[str, set[str]] = defaultdict(set)
        for name, symbol in defined:
            callers[name] |= users[symbol]
        return callers

    def objects_of(self, path: Path) -> set[str]:
        """A kernel, a template or a meson.build stands for the C files nearest to it."""
        if path.suffix in (".c", ".h"):
            return self.readers[path]
        if path.suffix != ".py" or not path.is_relative_to(ROOT / "tests"):
            for folder in path.parents[:len(path.relative_to(ROOT).parts) - 1]:
                if sources := list(folder.glob("*.c")):
                    return {each for source in sources for each in self.readers[source]}
        return set()

    def programs_of(self, objects: set[str]) -> set[Path]:
        """Meson keeps the objects of the target NAME in the folder NAME.p."""
        return {self.folder / Path(each).parent.with_suffix("") for each in objects}

    def nearest_tests(self, objects: set[str]) -> list[Test]:
        """Goes up the callers until they belong to a test that is not slow."""
        while True:
            programs = self.programs_of(objects)
            tests = [test for test in self.tests if test.command & programs]
            wider = objects.union(*(self.callers[each] for each in objects))
            if wider == objects or any("slow" not in test.suites for test in tests):
                return tests
            objects = wider

    def tests_of_folder(self, name: Path) -> list[Test]:
        for folder in ["gui"] if name.parts[0] == "ui" else reversed(name.parent.parts):
            if tests := [test for test in self.tests if folder in test.suites]:
                return tests
        return []

    def tests_written_in(self, path: Path) -> list[Test]:
        is_test_source = path.suffix == ".c" and path.is_relative_to(ROOT / "tests")
        own = {path} | (self.programs_of(self.readers[path]) if is_test_source else set())
        return [test for test in self.tests if test.command & own]


def main(build: Build, names: list[Path]) -> None:
    chosen = {test.name for test in build.tests if not test.suites}
    slow: set[str] = set()
    for name in names:
        path = ROOT / name
        if own := build.tests_written_in(path):
            chosen |= {test.name for test in own}
            continue
        for test in build.nearest_tests(build.objects_of(path)) + build.tests_of_folder(name):
            (slow if "slow" in test.suites else chosen).add(test.name)
    print("\n".join(sorted(chosen)))
    if slow - chosen:
        print("Slow tests left for ./dev test:", *sorted(slow - chosen), file=sys.stderr)


if __name__ == "__main__":
    main(Build(Path(sys.argv[1]).resolve()), [Path(name) for name in sys.argv[2:]])
