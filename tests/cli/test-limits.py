"""Each limit, with little memory and a time-out: at it Wyrm works, and past it Wyrm names it."""

import json
import resource
import struct
import subprocess
import zlib
from pathlib import Path

from command_line import CLI, edited_dolphin, main

MIB = 1 << 20


def limited(*arguments, memory=256):
    """Returns standard error, which is empty after success. memory is in MiB."""
    result = subprocess.run(
        [CLI, *map(str, arguments)], capture_output=True, text=True, timeout=60, check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (memory * MIB, memory * MIB)))
    assert result.returncode in (0, 1), (result.returncode, result.stderr)
    return result.stderr if result.returncode else ""


def export(document, **options):
    return limited("export", document, "-o", "out.asm", **options)


def blank(width, height, n_frames=1):
    def change(document, sprite):
        rows = [["#.......", 0, 2, document["swatches"][0]["id"]]] * height
        sprite.update(width=width, height=height, origin=[0, 0], players=1, fields=1,
                      row_scanlines=1,
                      frames=[{"id": 1 + n, "fields": [[rows]]} for n in range(n_frames)],
                      clips=[{"id": 1, "name": "c", "mode": "loop",
                              "steps": [{"frame": 1, "hold": 1}]}])
    return change


def test_canvas():
    assert export(edited_dolphin(blank(160, 192))) == ""
    assert "160" in export(edited_dolphin(blank(161, 192)))
    assert "192" in export(edited_dolphin(blank(160, 193)))


def test_frames():
    assert export(edited_dolphin(blank(16, 44, 4096))) == ""
    assert "4096" in export(edited_dolphin(blank(16, 44, 4097))).replace(",", "")


def test_objects():
    def crowd(count):
        def change(document, sprite):
            one = {"sprite": sprite["id"], "clip": sprite["clips"][0]["id"], "x": 80, "y": 80,
                   "vx": 0, "vy": 0, "role": "enemy"}
            document["scenes"] = [{"id": 1, "name": "s", "method": "fair",
                                   "objects": [one] * count}]
        return edited_dolphin(change)
    assert limited("flicker", crowd(64)) == ""
    assert "64" in limited("flicker", crowd(65))


def test_file_size():
    path = Path(edited_dolphin(blank(16, 16)))
    path.write_text(path.read_text().ljust(32 * MIB))
    assert export(path) == ""
    with path.open("a") as file:
        file.truncate(8192 * MIB)
    assert "32 MiB" in export(path, memory=128)
    assert "32 MiB" in limited("import", path.rename("big.png"), "-o", "out.wyrm", memory=128)


def test_a_full_file_of_rows():
    path = Path(edited_dolphin(blank(160, 192, 4096)))
    path.write_text(json.dumps(json.loads(path.read_text()), separators=(", ", ":      ")))
    assert export(path, memory=768) == ""


def test_json_that_outgrows_memory():
    Path("empty.wyrm").write_text('{"version": 1, "sprites": [' + "[]," * (10 * MIB) + "[]]}")
    assert "not enough memory" in export("empty.wyrm")


def png(width, height):
    def chunk(kind, data):
        return struct.pack(">I4s", len(data), kind) + data + struct.pack(
            ">I", zlib.crc32(kind + data))
    pixels = zlib.compress(bytes(1 + (width + 7) // 8) * min(height, 4000))
    Path("picture.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
        + chunk(b"IDAT", pixels) + chunk(b"IEND", b""))
    return "picture.png"


def test_picture_pixels():
    assert limited("import", png(4000, 4000), "-o", "out.wyrm", "--frame-size", "160x160",
                   memory=512) == ""
    for side in 4097, 60000:
        assert "16 million" in limited("import", png(side, side), "-o", "out.wyrm", memory=128)


def test_gif_pixels():
    dot = b"\x2c" + struct.pack("<HHHHB", 0, 0, 1, 1, 0) + b"\x02\x02\x44\x01\x00"
    Path("long.gif").write_bytes(
        b"GIF89a" + struct.pack("<HHBBB", 4000, 4000, 0x80, 0, 0) + bytes(6) + dot * 17 + b";")
    assert "256 million" in limited("import", "long.gif", "-o", "out.wyrm", memory=128)


main(globals())
