"""tidy.py BUILD FILE...: runs clang-tidy on C files, with the flags that BUILD compiles them with.

Parsing GLib's or GTK's headers is about a third of clang-tidy's time, so files that share one get
it precompiled. A file only gets a header that it includes anyway, and never the compiler's own
precompiled header, so a missing #include is an error here even where the build hides it.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

# Each includes all those after it.
LARGE_HEADERS = ["adwaita.h", "gtk/gtk.h", "gio/gio.h", "glib.h"]
# With fewer files than this, precompiling costs more than it saves.
MIN_SHARERS = 3


class Setup(NamedTuple):
    """What files must have in common to share a precompiled header."""
    header: str | None
    flags: tuple[str, ...]


def read_flags(build: Path) -> dict[Path, list[str]]:
    """The compiler's flags for each source, without its outputs and its precompiled header."""
    found = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(re.sub(r" -fpch-preprocess| -include \S+-pch\.h", "", entry["command"]))
        first = next(i for i, word in enumerate(words) if word.startswith("-"))
        found[(build / entry["file"]).resolve()] = words[first:words.index("-MD")]
    return found


def included_names(source: Path, folders: list[Path]) -> set[str]:
    """All that a source includes, itself or through the headers in the folders."""
    names, paths = set(), [source]
    for path in paths:
        for name in re.findall(r'^#include [<"](.+?)[>"]', path.read_text(), re.MULTILINE):
            if name not in names:
                names.add(name)
                places = (folder / name for folder in [path.parent, *folders])
                paths += [place for place in places if place.is_file()][:1]
    return names


def setup_of(build: Path, source: Path, flags: list[str]) -> Setup:
    names = included_names(source, [build / flag[2:] for flag in flags if flag.startswith("-I")])
    return Setup(next((header for header in LARGE_HEADERS if header in names), None),
                 tuple(flag for flag in flags if not flag.startswith("-I")))


def precompile(build: Path, setup: Setup, stem: Path) -> list[str]:
    """Returns the flags that use the result."""
    header, output = stem.with_suffix(".h"), stem.with_suffix(".pch")
    header.write_text(f"#include <{setup.header}>\n")
    subprocess.run(["clang", *setup.flags, header, "-o", output], cwd=build, check=True)
    return ["-include-pch", str(output)]


def tidy(build: Path, source: Path, flags: list[str]) -> bool:
    result = subprocess.run(
        ["clang-tidy", "--quiet", source, "--", *flags, "-fno-caret-diagnostics"],
        cwd=build, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    print(result.stdout, end="", flush=True)
    return result.returncode == 0


def main(build: Path, sources: list[Path]) -> bool:
    flags = read_flags(build)
    for source in sources:
        if source not in flags:
            sys.exit(f"{source} is in no meson.build")
    setups = {source: setup_of(build, source, flags[source]) for source in sources}
    shared = [setup for setup, count in Counter(setups.values()).items()
              if setup.header is not None and count >= MIN_SHARERS]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        extra = dict(zip(shared, pool.map(
            lambda i: precompile(build, shared[i], Path(folder, str(i))), range(len(shared)))))
        results = list(pool.map(
            lambda source: tidy(build, source, flags[source] + extra.get(setups[source], [])),
            sources))
    return all(results)


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1]).resolve(), [Path(name).resolve() for name in sys.argv[2:]]))
