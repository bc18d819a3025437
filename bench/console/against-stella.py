"""Compare the frame rates of the embedded console and Stella.

Usage: against-stella.py WYRM-CLI DASM DOCUMENT.wyrm KERNEL.asm...

Both programs run each ROM in turn, several times, and the best time of each
counts. Stella's is the one it reports, which leaves out its start-up.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

TARGET = 4
ROUNDS = 3
TV_SECONDS = 10
FRAMES = 60 * TV_SECONDS


def run(folder: Path, *command: str) -> str:
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    return subprocess.run(
        command, cwd=folder, env=environment, check=True,
        stdout=subprocess.PIPE, text=True,
    ).stdout


def number_after(label: str, text: str) -> float:
    match = re.search(label + r"([0-9.]+)", text)
    if match is None:
        sys.exit(f"no {label!r} in: {text}")
    return float(match[1])


def ratio(cli: str, rom: Path) -> float:
    ours = tracking = stella = 0.0
    for _ in range(ROUNDS):
        said = run(rom.parent, cli, "bench", rom.name, "--frames", str(FRAMES))
        ours = max(ours, number_after("fps=", said))
        said = run(rom.parent, cli, "bench", rom.name, "--frames", str(FRAMES), "--tracking")
        tracking = max(tracking, number_after("fps=", said))
        said = run(rom.parent, "stella", "-profile", f"{rom.name}:{TV_SECONDS}")
        stella = max(stella, FRAMES / number_after("real time: ", said))
    print(
        f"{rom.stem}: console {ours:.0f} frames/s, tracking {tracking:.0f}, Stella {stella:.0f},"
        f" ratios {ours / stella:.1f} and {tracking / stella:.1f} (target {TARGET})"
    )
    return min(ours, tracking) / stella


def main() -> int:
    cli, dasm, document, *kernels = (os.path.abspath(a) for a in sys.argv[1:])
    with tempfile.TemporaryDirectory(prefix="wyrm-bench-") as name:
        folder = Path(name)
        roms = [folder / f"{Path(path).stem}.bin" for path in (document, *kernels)]
        run(folder, cli, "export", document, "-o", roms[0].name)
        for kernel, rom in zip(kernels, roms[1:]):
            run(folder, dasm, kernel, "-f3", f"-o{rom.name}")
        return int(min(ratio(cli, rom) for rom in roms) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
