"""Assembles the scene ROM's program for each method, and writes the four as C.

Usage: build-engine.py DASM KERNEL_FOLDER OUT.h OUT.c
"""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

METHODS = {"rotate": "no-sort", "flickersort": "no-sort", "repossess": "sort", "fair": "sort"}
# Symbols that the linker and the tests share with every method's program.
SHARED = ("MAX_OBJECTS", "RHYTHMS", "FLOOR", "CEILING", "GAP", "PADDING", "BIAS", "PLAYING",
          "SHIP_SPEED", "KERNEL_START", "EARLY_LINES", "objectX", "objectY", "flash", "Wake")
BANKS = """
 SEG Logic
 ORG $0000
 RORG $F000
Ranges ds 256, 0
 LOGIC
 BANK_END 0
 SEG Art
 ORG $1000
 RORG $F000
 POSITIONS
 ART_END
 FRAME
 KERNEL
 BANK_END 1
"""


def shout(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", name).upper()


def run_dasm(dasm: str, source: str) -> tuple[bytes, dict[str, int]]:
    with tempfile.TemporaryDirectory() as name:
        rom, listed = Path(name, "rom"), Path(name, "symbols")
        Path(name, "engine.asm").write_text(source)
        run = subprocess.run([dasm, "engine.asm", "-f3", f"-o{rom}", f"-s{listed}"], cwd=name,
                             capture_output=True, text=True, check=False)
        if run.returncode != 0 or "error:" in run.stdout:
            sys.exit(f"dasm refused the engine:\n{run.stdout}")
        found = re.findall(r"^(\w+) +([0-9a-f]{4})\b", listed.read_text(), re.M)
        return rom.read_bytes(), {key: int(value, 16) for key, value in found}


def build(dasm: str, text: str, numbers: list[str],
          tables: list[str]) -> tuple[str, dict[str, int]]:
    """Returns a WyrmEngine's initialiser. Assembling twice shows where each setting lands."""
    def assemble(flip: int) -> tuple[bytes, dict[str, int]]:
        values = {name: i ^ flip for i, name in enumerate(numbers)}
        for i, name in enumerate(tables):
            code = len(numbers) + 2 * i
            values[name] = (code ^ flip) | (code + 1 ^ flip) << 8
        constants = "".join(f"{name} = {value}\n" for name, value in values.items())
        return run_dasm(dasm, f" processor 6502\n{constants}{text}{BANKS}")

    (low, symbols), (high, _) = assemble(0), assemble(255)
    sites = [at for at, (a, b) in enumerate(zip(low, high, strict=True)) if a != b]
    for at in sites:
        if low[at] >= len(numbers) + 2 * len(tables) or high[at] != 255 - low[at]:
            sys.exit(f"the byte at offset ${at:X} does arithmetic on a setting")
    return (f"{{ (const uint8_t[]){{ {', '.join(map(str, low))} }},\n"
            f"  (const uint16_t[]){{ {', '.join(map(str, sites))} }}, {len(sites)},\n"
            f"  {symbols['LogicEnd']},\n"
            f"  {json.dumps(text)} }}"), symbols


def main(dasm: str, folder: Path, header: Path, code: Path) -> None:
    settings = (folder / "settings.asm").read_text()
    numbers = dict(re.findall(r"^(\w+) *= *0 ; (.*)", settings, re.M))
    tables = re.findall(r"^(\w+) +; bank (\d): (.*)", settings, re.M)
    engines = []
    for method, sort in METHODS.items():
        names = ("../hardware", "memory", sort, method, "game", "collisions", "kernel",
                 "scene-rom")
        text = "".join((folder / f"{name}.asm").read_text() for name in names)
        engines.append(build(dasm, text, list(numbers), [name for name, _, _ in tables]))

    header.write_text(
        "/* Written by build-engine.py. */\n#pragma once\n\ntypedef enum {\n"
        + "".join(f"  WYRM_NUMBER_{name},\n" for name in numbers)
        + "  WYRM_N_NUMBERS,\n} WyrmNumber;\n\ntypedef enum {\n"
        + "".join(f"  WYRM_COLUMN_{shout(name)},\n" for name, _, _ in tables)
        + "  WYRM_N_COLUMNS,\n} WyrmColumnId;\n\nenum {\n"
        + "".join(f"  WYRM_ENGINE_{shout(name)} = {engines[0][1][name]},\n" for name in SHARED)
        + "};\n")
    code.write_text(
        '/* Written by build-engine.py. */\n#include "export/scene-rom/wyrm-engine.h"\n\n'
        "const WyrmEngineName wyrm_engine_numbers[] = {\n"
        + "".join(f'  {{ "{name}", {json.dumps(note)}, 0 }},\n' for name, note in numbers.items())
        + "};\n\nconst WyrmEngineName wyrm_engine_columns[] = {\n"
        + "".join(f'  {{ "{name}", {json.dumps(note)}, {bank} }},\n' for name, bank, note in tables)
        + "};\n\nconst WyrmEngine wyrm_engines[] = {\n"
        + ",\n".join(initialiser for initialiser, _ in engines)
        + "\n};\n")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
