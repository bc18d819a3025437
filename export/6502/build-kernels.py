"""Assembles every variant of the sprite test ROM's program, and writes them as C.

Usage: build-kernels.py DASM KERNEL_FOLDER OUT.h OUT.c
"""
import itertools
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

# Where the linker must find the same variables in every variant.
STATE = ("spriteX", "spriteY", "flips", "paused", "clock", "clip", "step", "stepBank", "age",
         "aim", "ballX", "ballY", "fractions", "velocity")
# Constants that the linker shares with the program.
SHARED = ("LAST", "LOOPS", "LAUNCH", "FIRING", "BALL_WIDTH", "BALL_HEIGHT", "BALL_LEFT", "BALL_TOP",
          "FIREBALL_TABLES", "FIREBALL_CODE")
# The labels around each WyrmCode of a WyrmKernel.
PARTS = (("PowerOn", "ProgramEnd"), ("ProgramEnd", "ClipStarts"), ("FIREBALL_CODE", "FireballEnd"))
DRAW_FILES = ("draw-shifted.asm", "draw-widths.asm")


def program_text(folder: Path, widths: int) -> str:
    names = ("../hardware.asm", "memory.asm", "../motion.asm", "fireball.asm", DRAW_FILES[widths],
             "controls.asm", "sprite-rom.asm")
    return "".join((folder / name).read_text() for name in names)


def assemble(dasm: str, text: str, values: dict[str, int]) -> tuple[bytes, dict[str, int]]:
    """Returns the bytes of bank 0, with a gap for the art, and their symbols."""
    constants = "".join(f"{name} = {value}\n" for name, value in values.items())
    source = (f" processor 6502\n{constants}{text}\n SEG Code\n ORG $F000\n PROGRAM\n"
              " CONTROLS\n ds FIREBALL_TABLES - ., 0\nMotion_Steps ds 256, 0\n FIREBALL\n"
              "FireballEnd\n VECTORS\n")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "in.asm").write_text(source)
        run = subprocess.run([dasm, "in.asm", "-f3", "-oout.bin", "-sout.sym"], cwd=folder,
                             capture_output=True, text=True, check=False)
        if run.returncode != 0 or "error:" in run.stdout:
            sys.exit(f"dasm refused the kernel with {values}:\n{run.stdout}")
        symbols = re.findall(r"^(\w+) +([0-9a-f]{4})\b", (folder / "out.sym").read_text(), re.M)
        return (folder / "out.bin").read_bytes(), {key: int(value, 16) for key, value in symbols}


def code_between(image: bytes, sites: list[int], start: int, end: int) -> str:
    """Returns a WyrmCode's initialiser."""
    own = [at - start for at in sites if start <= at < end]
    return (f"{{ (const uint8_t[]){{ {', '.join(map(str, image[start:end]))} }}, {end - start},\n"
            f"    (const uint16_t[]){{ {', '.join(map(str, own))} }}, {len(own)} }}")


def build_variant(dasm: str, text: str, switches: dict[str, int],
                  settings: list[str]) -> tuple[str, dict[str, int]]:
    """Returns a WyrmKernel's initialiser. Assembling twice shows where each setting lands."""
    low, symbols = assemble(dasm, text, switches | {name: i for i, name in enumerate(settings)})
    high, _ = assemble(dasm, text, switches | {name: 255 - i for i, name in enumerate(settings)})
    sites = [at for at, (a, b) in enumerate(zip(low, high, strict=True)) if a != b]
    for at in sites:
        if low[at] >= len(settings) or high[at] != 255 - low[at]:
            sys.exit(f"the byte at ${0xF000 + at:X} does arithmetic on a setting")
    parts = [code_between(low, sites, symbols[start] - 0xF000, symbols[end] - 0xF000)
             for start, end in PARTS]
    return ("{ " + "".join(f"{part},\n" for part in parts) +
            f"  {symbols['LINE_CYCLES']}, text_{switches['WIDTHS']} }}"), symbols


def main(dasm: str, folder: Path, header: Path, code: Path) -> None:
    settings = dict(re.findall(r"^(\w+) *= *0 ; (.*)", (folder / "settings.asm").read_text(), re.M))
    texts = [program_text(folder, widths) for widths in (0, 1)]
    variants = [
        build_variant(dasm, texts[widths],
                      {"WIDTHS": widths, "PLAYERS": players, "SCANLINES": scanlines},
                      list(settings))
        for widths, players, scanlines in itertools.product((0, 1), (1, 2), (1, 2))
    ]
    for name in (*STATE, "Frame"):
        if len({symbols[name] for _, symbols in variants}) != 1:
            sys.exit(f"{name} must have one address, or a preview cannot change kernels")

    ram = {re.sub("(?=[A-Z])", "_", name).upper(): variants[0][1][name] - 0x80 for name in STATE}
    header.write_text(
        "/* Written by build-kernels.py. */\n#pragma once\n\nenum {\n"
        + "".join(f"  WYRM_SETTING_{name},\n" for name in settings)
        + "  WYRM_N_SETTINGS,\n};\n\nenum {\n"
        + "".join(f"  WYRM_RAM_{name} = {offset},\n" for name, offset in ram.items())
        + "};\n\nenum {\n"
        + "".join(f"  WYRM_ASM_{name} = {variants[0][1][name]},\n" for name in SHARED)
        + "};\n")
    code.write_text(
        '/* Written by build-kernels.py. */\n#include "export/sprite-rom/wyrm-kernel.h"\n\n'
        + "".join(f"static const char text_{widths}[] = {json.dumps(text)};\n"
                  for widths, text in enumerate(texts))
        + f"const char wyrm_motion_source[] = {json.dumps((folder / '../motion.asm').read_text())};\n"
        + "\nconst WyrmSettingInfo wyrm_settings[] = {\n"
        + "".join(f'  {{ "{name}", {json.dumps(note)} }},\n' for name, note in settings.items())
        + "};\n\nconst WyrmKernel wyrm_kernels[] = {\n"
        + ",\n".join(initialiser for initialiser, _ in variants)
        + "\n};\n")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
