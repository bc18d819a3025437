"""Assembles the 6502 code in this folder, and writes it as C, so that Wyrm runs with no assembler.

A program is the whole code of a ROM. A kernel is the part of it that draws scanlines. A routine is
code that Wyrm exports for the user's own game. export/rom/wyrm-program.h describes the output.

To add a program, give it a folder with a settings.asm, add it to PROGRAMS, and list its files in
meson.build.

Usage: assemble.py DASM OUT.h OUT.c
"""
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
RAM_START = 0x80


class Program(NamedTuple):
    name: str  # its files are in NAME-rom/, and its C names begin with WYRM_NAME_
    variants: list[tuple[str, dict[str, int]]]  # for each, its files and its fixed constants
    banks: str  # assembly that calls the files' macros to lay out the image
    shared: str  # symbols with one value in every variant that has them; variables in lower case
    varying: str  # symbols that differ between variants


def sprite_variants() -> Iterator[tuple[str, dict[str, int]]]:
    """A file whose name begins with @ is a routine's template; see expand_routine."""
    def variant(kernel: str, **constants: int) -> tuple[str, dict[str, int]]:
        return f"../hardware memory {kernel} controls sprite-rom", constants

    for players, player in (1, 0), (1, 1), (2, 0):
        for scanlines, (widths, name) in product((1, 2), enumerate(("shifted", "widths"))):
            yield variant(f"place ../motion fireball draw-{name} players",
                          PLAYERS=players, PLAYER=player, SCANLINES=scanlines, WIDTHS=widths)
        for colors in (1, 0)[:players]:
            yield variant("place draw-backdrop",
                          PLAYERS=players, PLAYER=player, ROW_COLORS=colors, WIDTHS=1)
    for narrow, separate, tall in product((0, 1), repeat=3):
        yield variant("draw-playfield @playfield-memory @playfield still", NARROW=narrow,
                      SEPARATE=separate, TALL=tall, ROW_COLORS=1, ROW_BACKGROUNDS=1, WIDTHS=0)
    for font, tall, colors in product((0, 1), repeat=3):
        yield variant("draw-wide @wide-memory @wide still",
                      FONT=font, TALL=tall, ROW_COLORS=colors, WIDTHS=0)


PROGRAMS = [
    # The preview swaps variants under a running console, so Frame and the variables must not move.
    Program("sprite", list(sprite_variants()),
            banks=" SEG Code\n ORG $F000\n PROGRAM\n CONTROLS\n IFCONST FIREBALL_TABLES\n"
                  " ds FIREBALL_TABLES - ., 0\nMotion_Steps ds 256, 0\n FIREBALL\n ENDIF\n"
                  "FireballEnd\n VECTORS\n",
            shared="Frame LAST LOOPS LAUNCH FIRING BALL_WIDTH BALL_HEIGHT BALL_LEFT BALL_TOP "
                   "FIREBALL_TABLES FIREBALL_CODE BACKDROP spriteX spriteY flips paused clock clip "
                   "step stepBank age aim ballX ballY fractions velocity score",
            varying="ProgramEnd ClipStarts FireballEnd LINE_CYCLES PICTURE_SIZE"),
    # The variants are in the order of WyrmMethod, and then again for a scene with a large sprite.
    Program("scene",
            [(f"../hardware {large} memory {method} game collisions kernel scene-rom", {})
             for large in ("no-large", "large large-kernel") for method in
             ("no-sort rotate", "no-sort flickersort", "sort repossess", "sort fair")],
            banks=" SEG Logic\n ORG $0000\n RORG $F000\nRanges ds 256, 0\n LOGIC\n BANK_END 0\n"
                  " SEG Art\n ORG $1000\n RORG $F000\n POSITIONS\n ART_END\n FRAME\n KERNEL\n"
                  " BANK_END 1\n IF HAS_LARGE\n"
                  " SEG Large\n ORG $2000\n RORG $F000\n DRAW_LARGE\n LARGE_LOGIC\n BANK_END 2\n"
                  " SEG More\n ORG $3000\n RORG $F000\n DRAW_LARGE\nLargeArt\n BANK_END 3\n"
                  " ELSE\nLargePoses = 0\nLargeArt = 0\n ENDIF\n",
            shared="RHYTHMS FLOOR CEILING GAP PADDING BIAS PLAYING SHIP_SPEED EARLY_LINES "
                   "FACES_LEFT FIRST_FIELD FIREBALLS POSE_SIZE objectX",
            varying="MAX_OBJECTS KERNEL_START LogicEnd LargePoses LargeArt Wake objectY flash mode "
                    "largeStep"),
]


def assemble(source: str, constants: dict[str, int]) -> tuple[bytes, dict[str, int]]:
    """Returns the bytes that dasm makes, and its symbols."""
    definitions = "".join(f"{name} = {value}\n" for name, value in constants.items())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "in.asm").write_text(f" processor 6502\n{definitions}{source}")
        run = subprocess.run([sys.argv[1], "in.asm", "-f3", "-oout.bin", "-sout.sym"], cwd=folder,
                             capture_output=True, text=True, check=False)
        if run.returncode != 0 or "error:" in run.stdout:
            sys.exit(f"dasm refused the code with {constants}:\n{run.stdout}")
        # Question marks follow a name that was tested for but never defined.
        symbols = re.findall(r"^(\w+) +([0-9a-f]{4})\b(?! +\?)", (folder / "out.sym").read_text(),
                             re.M)
        return (folder / "out.bin").read_bytes(), {key: int(value, 16) for key, value in symbols}


def c_name(symbol: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", "_", symbol).upper()


def c_enum(members: Iterable[str]) -> str:
    return "enum {\n" + "".join(f"  {member},\n" for member in members) + "};\n"


def c_list(values: Iterable[object]) -> str:
    return "{ " + ", ".join(map(str, values)) + " }"


def find_sites(source: str, constants: dict[str, int], settings: list[str],
               columns: list[str]) -> tuple[bytes, list[int], dict[str, int]]:
    """Returns an image, its patch sites and its symbols.

    Each setting, and each byte of a column's address, is given its own index as its value. The
    source is then assembled again with those values inverted. The bytes that change are the sites.
    """
    def with_mask(mask: int) -> tuple[bytes, dict[str, int]]:
        values = {name: i ^ mask for i, name in enumerate(settings)}
        for i, name in enumerate(columns):
            low = len(settings) + 2 * i
            values[name] = (low ^ mask) | ((low + 1) ^ mask) << 8
        return assemble(source, constants | values)

    (image, symbols), (inverted, _) = with_mask(0), with_mask(0xFF)
    sites = [at for at, (a, b) in enumerate(zip(image, inverted, strict=True)) if a != b]
    for at in sites:
        if image[at] >= len(settings) + 2 * len(columns) or inverted[at] != image[at] ^ 0xFF:
            sys.exit(f"the byte at offset ${at:X} does arithmetic on a setting")
    return image, sites, symbols


def expand_routine(template: str, constants: dict[str, int]) -> str:
    """Returns a template of routines/ for a ROM to use, with Art_ for each @.

    export/include/wyrm-template.h describes templates. Here the facts are the constants that are
    not 0. Every bank needs a copy of the code, so that becomes the macro ROUTINE.
    """
    text, conditions = "", []
    for line in (FOLDER / "routines" / f"{template}.asm").read_text().splitlines():
        code, semicolon, comment = line.replace("@", "Art_").partition(";")
        if line.startswith("#if "):
            conditions.append(constants[line.split()[1].upper()] != 0)
        elif line == "#else":
            conditions[-1] = not conditions[-1]
        elif line == "#endif":
            conditions.pop()
        elif all(conditions):
            text += f"{code.rstrip():39} ;{comment}\n" if code and semicolon else \
                f"{code}{semicolon}{comment}\n"
    return f"{text}\n" if template.endswith("-memory") else f"    MAC ROUTINE\n{text}    ENDM\n\n"


def write_program(program: Program) -> tuple[str, str]:
    """Returns its declarations and its definitions."""
    folder, prefix = FOLDER / f"{program.name}-rom", f"WYRM_{program.name.upper()}"
    listed = (folder / "settings.asm").read_text()
    settings = re.findall(r"^(\w+) *= *(0) ; (.*)", listed, re.M)
    columns = re.findall(r"^(\w+) +; bank (\d): (.*)", listed, re.M)
    variants, shared = [], dict[str, int]()
    for files, constants in program.variants:
        texts = [expand_routine(name[1:], constants) if name[0] == "@"
                 else (folder / f"{name}.asm").read_text() for name in files.split()]
        source = "".join(texts)
        image, sites, symbols = find_sites(source + program.banks, constants,
                                           [row[0] for row in settings],
                                           [row[0] for row in columns])
        for name in program.shared.split():
            if name in symbols and shared.setdefault(name, symbols[name]) != symbols[name]:
                sys.exit(f"{name} must be the same in every variant of the {program.name} program")
        variants.append(c_list([
            f"(const uint8_t[]){c_list(image)}", f"(const uint16_t[]){c_list(sites)}", len(sites),
            f"(const int[]){c_list(symbols[name] for name in program.varying.split())}",
            json.dumps(" ".join(f"{name}={value}" for name, value in constants.items())),
            # The compiler keeps one copy of a file that many variants have.
            f"(const char *const[]){c_list([*map(json.dumps, texts), 0])}"]) + "\n")

    header = c_enum(f"{prefix}_RAM_{c_name(name)} = {value - RAM_START}" if name[0].islower()
                    else f"{prefix}_ASM_{c_name(name)} = {value}" for name, value in shared.items())
    header += c_enum(f"{prefix}_SYMBOL_{c_name(name)}" for name in program.varying.split())
    arrays = {f"const WyrmProgram wyrm_{program.name}_programs": variants}
    for kind, rows in ("SETTING", settings), ("COLUMN", columns):
        if rows:
            header += c_enum([*(f"{prefix}_{kind}_{c_name(row[0])}" for row in rows),
                              f"{prefix}_N_{kind}S"])
            arrays[f"const WyrmSettingInfo wyrm_{program.name}_{kind.lower()}s"] = [
                c_list([json.dumps(name), json.dumps(note), bank]) for name, bank, note in rows]
    return (header + "".join(f"extern {name}[{len(rows)}];\n" for name, rows in arrays.items()),
            "".join(f"{name}[] = {c_list(rows)};\n" for name, rows in arrays.items()))


def main(header: Path, code: Path) -> None:
    declarations, definitions = zip(*map(write_program, PROGRAMS))
    templates = [c_list([json.dumps(path.stem), json.dumps(path.read_text())]) + "\n"
                 for path in sorted((FOLDER / "routines").glob("*.asm"))]
    array = f"const WyrmRoutineTemplate wyrm_routine_templates[{len(templates)}]"
    header.write_text("/* Written by assemble.py. */\n#pragma once\n"
                      + "".join(declarations) + f"extern {array};\n")
    code.write_text(
        '/* Written by assemble.py. */\n#include "export/rom/wyrm-program.h"\n'
        + "".join(definitions)
        + f"{array} = {c_list(templates)};\n"
        + f"const char wyrm_motion_source[] = {json.dumps((FOLDER / 'motion.asm').read_text())};\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[2:]))
