"""CPU time of "wyrm-cli import --list" on large sources, and of each refusal."""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 5
MEGABYTE = 1_000_000

REFUSALS = {
    "include cycle": ' include "in.asm"\n',
    "endless macro": " MAC M\n M\n M\n ENDM\n M\n",
    "huge REPEAT": " REPEAT 2000000000\n .byte 1\n REPEND\n",
    "nested REPEATs": " REPEAT 60000\n" * 3 + " .byte 1\n" + " REPEND\n" * 3,
    "deep expression": "A .byte " + "(" * 100000 + "1" + ")" * 100000,
}


def game(number: int) -> str:
    """Code, a conditional and a name that is used before it is defined, so two passes."""
    bits = "".join(f"    .byte %{(number * 37 + row * 11) % 256:08b} ; row\n" for row in range(16))
    return (f"Draw{number} SUBROUTINE\n.loop lda Ship{number},y\n    sta GRP0\n    bne .loop\n"
            f"Ship{number}\n{bits}Ship{number}Colors\n    IF HUE{number} > 3\n"
            + f"    .byte HUE{number} | 2, HUE{number} + 4, $1C, $1E\n" * 4
            + f"    ENDIF\nHUE{number} = $40\n")


def labels(number: int) -> str:
    return f"T{number} .byte {number % 256},$3C,$7E,$FF,$18,$3C,$7E,$FF\n"


def basic(number: int) -> str:
    return f"walk{number}\n player0:\n" + " %00111100\n" * 12 + "end\n x = x + 1\n return\n"


def seconds(text: str, status: int) -> float:
    """The least of several runs."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "in.asm")
        path.write_text(text)
        for _ in range(RUNS):
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            result = subprocess.run([sys.argv[1], "import", path, "--list"], capture_output=True)
            times.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
            assert result.returncode == status, result.stderr
    return min(times)


def main() -> int:
    missed = False
    for part in (game, labels, basic):
        for megabytes in (1, 10):
            parts: list[str] = []
            size = 0
            while size < megabytes * MEGABYTE:
                parts.append(part(len(parts)))
                size += len(parts[-1])
            time, target = seconds("".join(parts), 0), 0.2 * megabytes
            print(f"{part.__name__}, {megabytes} MB: {time:.3f} s (target {target:.1f} s)")
            missed |= time >= target
    for name, text in REFUSALS.items():
        print(f"{name}: refused in {seconds(text, 1):.3f} s")
    return missed


sys.exit(main())
