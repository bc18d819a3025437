"""Writes PNG and GIF files from their specifications, with none of the libraries that read them.

A picture is a list of strings, one a row, whose letters are keys of RGB. A dot is transparent.
"""

import json
import struct
import zlib
from pathlib import Path

# Within one level of Stella 6.7's NTSC colours for the values below, and magenta.
RGB = {"k": 0x000000, "w": 0xEAEAEA, "g": 0xA2A2A2, "r": 0xB12827, "b": 0x2428B0, "m": 0xFF00FF}
TIA = {"k": 0x00, "w": 0x0E, "g": 0x08, "r": 0x44, "b": 0x84}
LETTERS = "." + "".join(RGB)
PALETTE = b"".join(RGB.get(letter, 0x123456).to_bytes(3, "big") for letter in LETTERS)
GREY, COLOR, INDEXED, GREY_ALPHA, COLOR_ALPHA = 0, 2, 3, 4, 6
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png_of_lines(width, height, lines, kind=COLOR_ALPHA, depth=8, interlaced=False, extra=b""):
    header = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlaced)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + extra
            + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + line for line in lines), 1))
            + chunk(b"IEND", b""))


def _samples(letter, kind, depth):
    if kind == INDEXED:
        return [LETTERS.index(letter)]
    levels = list(RGB.get(letter, 0x555555).to_bytes(3, "big"))[:3 if kind & COLOR else 1]
    levels += [0 if letter == "." else 255] * (kind in (GREY_ALPHA, COLOR_ALPHA))
    return [round(level * (2 ** depth - 1) / 255) for level in levels]


def _line(letters, kind, depth):
    bits = "".join(f"{sample:0{depth}b}" for each in letters
                   for sample in _samples(each, kind, depth))
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8, "big")


def png(rows, kind=COLOR_ALPHA, depth=8, interlaced=False, extra=b""):
    if kind == INDEXED:
        extra += chunk(b"PLTE", PALETTE[:3 << depth]) + chunk(b"tRNS", b"\0")
    elif kind in (GREY, COLOR):
        extra += chunk(b"tRNS", b"".join(struct.pack(">H", each)
                                         for each in _samples(".", kind, depth)))
    lines = [_line(row[x::dx], kind, depth)
             for x, y, dx, dy in (ADAM7 if interlaced else [(0, 0, 1, 1)])
             for row in rows[y::dy] if row[x::dx]]
    return png_of_lines(len(rows[0]), len(rows), lines, kind, depth, interlaced, extra)


def patch(rows, delay=10, at=(0, 0), disposal=2, interlaced=False, own_palette=False):
    """One frame of a GIF. Its codes are whole bytes, cleared before they could grow."""
    order = rows[::8] + rows[4::8] + rows[2::4] + rows[1::2] if interlaced else rows
    letters = LETTERS[::-1] if own_palette else LETTERS
    palette = b"".join(RGB.get(each, 0).to_bytes(3, "big") for each in letters).ljust(24, b"\0")
    indexes = bytes(map(letters.index, "".join(order)))
    blocks = [b"\x80" + indexes[i:i + 100] for i in range(0, len(indexes), 100)] + [b"\x81"]
    return (struct.pack("<3sBHBB", b"!\xf9\4", disposal << 2 | 1, delay, letters.index("."), 0)
            + struct.pack("<cHHHHB", b",", *at, len(rows[0]), len(rows),
                          interlaced << 6 | own_palette * 0x82) + palette * own_palette
            + b"\7" + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0")


def gif(width, height, *patches):
    return (struct.pack("<6sHHBBB", b"GIF89a", width, height, 0x82, 0, 0)
            + PALETTE.ljust(24, b"\0") + b"".join(patches) + b";")


def shown(path, sprite=0):
    """The pictures that the first field's rows of a saved document show, by frame id."""
    document = json.loads(Path(path).read_text())
    names = {value: letter for letter, value in TIA.items()}
    letters = {swatch["id"]: names.get(int(swatch["ntsc"][1:], 16), "?")
               for swatch in document["swatches"]}
    sprite = document["sprites"][sprite]

    def row(players):
        cells = ["."] * sprite["width"]
        for bits, left, width, swatch, *_ in reversed(players):
            for clock in range(8 * width):
                if bits[clock // width] == "#":
                    cells[left + clock] = letters[swatch]
        return "".join(cells)
    return {frame["id"]: [row(players) for players in zip(*frame["fields"][0])]
            for frame in sprite["frames"]}
