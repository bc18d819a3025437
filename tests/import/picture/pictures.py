"""Writes picture files from their specifications, with none of the libraries that read them.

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


def apng(width, height, *frames, still=None):
    """Each frame is its rows, its corner, its tenths of a second, its disposal and its blending."""
    def pixels(rows):
        return zlib.compress(b"".join(b"\0" + _line(row, COLOR_ALPHA, 8) for row in rows))
    chunks = [chunk(b"IDAT", pixels(still))] if still else []
    for n, (rows, at, tenths, disposal, blends) in enumerate(frames):
        chunks.append(chunk(b"fcTL", struct.pack(">5I2H2B", 2 * n, len(rows[0]), len(rows), *at,
                                                 tenths, 10, disposal, blends)))
        chunks.append(chunk(b"fdAT", struct.pack(">I", 2 * n + 1) + pixels(rows))
                      if n or still else chunk(b"IDAT", pixels(rows)))
    return (png_of_lines(width, height, [])[:33]
            + chunk(b"acTL", struct.pack(">II", len(frames), 0)) + b"".join(chunks)
            + chunk(b"IEND", b""))


def bmp(rows, depth=24, top_first=False):
    """It has no transparency."""
    palette = b"" if depth > 8 else b"".join(
        RGB.get(letter, 0).to_bytes(4, "little") for letter in LETTERS.ljust(1 << depth))
    lines = [_line(row, INDEXED, depth) if palette else b"".join(
        RGB[letter].to_bytes(depth // 8, "little") for letter in row) for row in rows]
    data = b"".join(line + bytes(-len(line) % 4) for line in lines[::1 if top_first else -1])
    start = 54 + len(palette)
    return struct.pack("<2s4I2i2H6I", b"BM", start + len(data), 0, start, 40, len(rows[0]),
                       -len(rows) if top_first else len(rows), 1, depth, *[0] * 6) + palette + data


def _ase_chunk(kind, data):
    return struct.pack("<IH", len(data) + 6, kind) + data


def _ase_text(text):
    return struct.pack("<H", len(text.encode())) + text.encode()


def layer(name, flags=1, kind=0, depth=0, opacity=255):
    return _ase_chunk(0x2004, struct.pack("<6HB3x", flags, kind, depth, 0, 0, 0, opacity)
                      + _ase_text(name) + bytes(4 * (kind == 2)))


def _ase_pixels(rows, bits):
    kind = {8: INDEXED, 16: GREY_ALPHA, 32: COLOR_ALPHA}[bits]
    return zlib.compress(b"".join(_line(row, kind, 8) for row in rows))


def cel(index, rows, at=(0, 0), z=0, bits=32):
    """rows may instead be the number of the frame to link to, or a list of rows of tiles."""
    if isinstance(rows, int):
        kind, data = 1, struct.pack("<H", rows)
    elif isinstance(rows[0], str):
        kind, data = 2, struct.pack("<HH", len(rows[0]), len(rows)) + _ase_pixels(rows, bits)
    else:
        kind, data = 3, struct.pack("<3H4I10x", len(rows[0]), len(rows), 32, 0x1FFFFFFF, 1 << 31,
                                    1 << 30, 1 << 29) + zlib.compress(
            b"".join(struct.pack("<I", tile) for row in rows for tile in row))
    return _ase_chunk(0x2005, struct.pack("<HhhBHh5x", index, *at, 255, kind, z) + data)


def tileset(*tiles):
    data = _ase_pixels(sum(tiles, []), 32)
    return _ase_chunk(0x2023, struct.pack("<3I3H14x", 0, 6, len(tiles), len(tiles[0][0]),
                                          len(tiles[0]), 1)
                      + _ase_text("") + struct.pack("<I", len(data)) + data)


def tags(*each):
    """Each is a name, the first and last frame, the direction and the repeats."""
    return _ase_chunk(0x2018, struct.pack("<H8x", len(each)) + b"".join(
        struct.pack("<HHBH10x", *numbers) + _ase_text(name) for name, *numbers in each))


def aseprite(width, height, *frames, bits=32):
    """Each frame is its milliseconds and then its chunks."""
    palette = _ase_chunk(0x0004, struct.pack("<HBB", 1, 0, len(LETTERS)) + PALETTE)
    body = b"".join(struct.pack("<I3H2xI", 16 + len(data), 0xF1FA, 0, time, len(chunks) + 1) + data
                    for time, *chunks in frames for data in [palette + b"".join(chunks)])
    return struct.pack("<I5HI", 128 + len(body), 0xA5E0, len(frames), width, height, bits,
                       3).ljust(128, b"\0") + body


def shown(path, sprite=0):
    """The pictures that the first field's rows of a saved document show, by frame id."""
    document = json.loads(Path(path).read_text())
    names = {value: letter for letter, value in TIA.items()}
    letters = {swatch["id"]: names.get(int(swatch["ntsc"][1:], 16), "?")
               for swatch in document["swatches"]}
    sprite = document["sprites"][sprite]

    def row(players):
        if "kind" in sprite:
            bits, ink, *behind = players[0]
            return "".join(sprite["pixel_width"] * (
                letters[ink] if bit == "#" else letters[behind[0]] if behind else ".")
                for bit in bits)
        cells = ["."] * sprite["width"]
        for bits, left, width, swatch, *_ in reversed(players):
            for clock in range(8 * width):
                if bits[clock // width] == "#":
                    cells[left + clock] = letters[swatch]
        return "".join(cells)
    return {frame["id"]: [row(players) for players in zip(*frame["fields"][0])]
            for frame in sprite["frames"]}
