"""The exports for batari Basic, against what its compiler 1.9 and its kernels were seen to do.

The compiler is no dependency of Wyrm, so the tables here state its behaviour in Stella.
"""

import json
import re
import subprocess
from pathlib import Path

from command_line import cli, main

COLORS = [0x44, 0x86, 0xC8, 0x1A]
# How far left of playerNx each kernel draws player 0 and the others, while that is 0 to 159.
LEFT_BY = {"standard": (1, 1), "multisprite": (0, 8), "dpc+": (0, 0)}
PLAYERS = {"standard": 2, "multisprite": 6, "dpc+": 10}
# Of the options that Wyrm uses, the sets that compile and draw each row whole.
GOOD_OPTIONS = {"", "player1colors", "pfcolors", "no_blank_lines", "player1colors pfcolors",
                "player1colors no_blank_lines", "playercolors player1colors pfcolors"}


def sprite(name, frames, width, scanlines, **more):
    return {"name": name, "width": width, "height": len(frames[0][0]), "origin": [0, 0],
            "row_scanlines": scanlines, "players": len(frames[0]), "fields": 1, "pixel_width": 1,
            "clips": [{"id": 1, "name": "all", "mode": "loop",
                       "steps": [{"frame": n + 1, "hold": n + 2} for n in range(len(frames))]}],
            "frames": [{"id": n + 1, "fields": [frame]} for n, frame in enumerate(frames)]} | more


def knight(colors="rows", player=0, players=1, origin=20):
    rows = [[[bits, 4 + 10 * track, 1, 1 + y * (colors == "rows")]
             for y, bits in enumerate(("##......", "#.#.#..#"))] for track in range(players)]
    return sprite("knight", [rows, rows], 40, 2, origin=[origin, 0],
                  rules={"shifts": "none", "colors": colors, "player": player})


def picture(name, kind, rows, scanlines, frames=1, **rules):
    width = 4 if kind == "playfield" else 1
    by_row = rules.get("colors") != "player"
    return sprite(name, [[[[row[n:] + row[:n], 1 + y % 4 * by_row] for y, row in enumerate(rows)]]
                         for n in range(frames)], len(rows[0]) * width, scanlines,
                  kind=kind, pixel_width=width, never_flipped=True, rules=rules)


def wall(scanlines=16, height=3, **rules):
    half = ["#..#" * 4, "##.." * 4, "...#" * 4]
    return picture("wall", "playfield", [half[y % 3] + half[y % 3][::-1] for y in range(height)],
                   scanlines, **rules)


def export(sprites, layout="", form="bb", **checks):
    swatches = [{"id": n + 1, "name": "", "ntsc": f"${value:02X}", "pal": "$02", "secam": "$02"}
                for n, value in enumerate(COLORS)]
    Path("art.wyrm").write_text(json.dumps({
        "version": 2, "tv": "ntsc", "swatches": swatches, "scenes": [],
        "sprites": [each | {"id": n + 1} for n, each in enumerate(sprites)]}))
    return cli("export", "art.wyrm", "-o", "-", "--format", form,
               *(["--layout", layout] if layout else []), **checks)


def assert_comes_back(text, name="art.bas"):
    Path(name).write_text(text)
    cli("import", name, "-o", "back.wyrm")
    for document in "art", "back":
        cli("export", f"{document}.wyrm", "-o", f"{document}.png")
    assert Path("art.png").read_bytes() == Path("back.png").read_bytes()


def block(text, opener):
    return re.search(rf"^ {opener}:\n(.*?)^end$", text, re.M | re.S)[1].split()


def options_in(text):
    found = re.search(r"set kernel_options (.*)", text)
    return found[1] if found else ""


def x_after(text, player, column):
    """Runs the statements that set a player's x, in the compiler's 8 bits."""
    name = f"player{player}x"
    x = (column + int("".join(re.search(rf"{name} = _Knight_X ([+-]) (\d+)", text).groups()))) % 256
    wrap = re.search(rf"if {name} > (\d+) then {name} = {name} ([+-]) (\d+)", text)
    return (x + int(wrap[2] + wrap[3])) % 256 if wrap and x > int(wrap[1]) else x


def test_every_player_lands_on_every_column():
    for kernel, count in PLAYERS.items():
        for player, origin in zip(range(count), (20, 0, 4, 40, 5, 12, 20, 0, 4, 40)):
            text = export([knight("player", origin=origin)],
                          f"basic_kernel={kernel},basic_player={player}").stdout
            for column in range(160):
                x = x_after(text, player, column)
                assert x < 160
                assert (x - LEFT_BY[kernel][player > 0]) % 160 == (column - origin + 4) % 160
            assert_comes_back(text)


def test_players_that_a_kernel_lacks_are_refused():
    assert "0 to 1" in export([knight()], "basic_player=2", status=1).stderr
    assert "two players" in export([knight(players=2)], "basic_player=1", status=1).stderr
    assert "one colour" in export([knight()], "basic_kernel=multisprite", status=1).stderr


def test_the_options_compile_and_match_the_blocks():
    knights = [knight(colors, player) for colors in ("rows", "player") for player in (0, 1)]
    for first in knights + [knight(players=2)]:
        for second in knights + [wall(), wall(colors="player")]:
            text = export([first, second]).stdout
            options = options_in(text)
            assert options in GOOD_OPTIONS
            for option, opener, register in (("playercolors", "player0color:", "COLUP0"),
                                             ("player1colors", "player1color:", "COLUP1"),
                                             ("pfcolors", "pfcolors:", "COLUPF")):
                assert (register if option in options.split() else opener) not in text
    assert options_in(export([knight(player=1)]).stdout) == "player1colors"


def test_virtual_player_1_has_variables_of_its_own():
    text = export([knight("player", players=2)], "basic_kernel=multisprite").stdout
    assert re.findall(r"^ (_?(?:NUSIZ|COLUP)\d) =", text, re.M)[:4] == [
        "NUSIZ0", "COLUP0", "_NUSIZ1", "_COLUP1"]
    assert "set kernel multisprite" in text and "player1y to 2 less" in text


def test_a_playfield_fills_the_standard_kernels_screen():
    text = export([wall()]).stdout
    assert block(text, "playfield")[0] == "X..X" * 8 and "pfres" not in text
    assert len(block(text, "playfield")) == len(block(text, "pfcolors")) == 12
    assert_comes_back(text)
    # With too few scanlines the kernel's timer wraps, and the TV frame is short.
    text = export([wall(8)]).stdout
    assert "const pfres = 23" in text and "const pfrowheight = 4" in text and "8kSC" in text
    assert len(block(text, "playfield")) == 23
    assert "top 11 rows" in export([wall(height=12)]).stderr


def test_playfields_of_the_other_kernels():
    text = export([wall(8, colors="player", halves="mirror")], "basic_kernel=multisprite").stdout
    rows = block(text, "playfield")
    assert " pfheight = 3\n" in text and len(rows) == 22 and rows[1] == "XX.." * 4
    assert_comes_back(text)
    text = export([wall(4, 40)]).stdout
    assert re.findall(r"DF(\d)FRACINC = (\d+)", text) == [
        *((n, "64") for n in "0123"), ("4", "128"), ("6", "128")]
    assert block(text, "pfcolors")[:2] == ["$44", "$86"] and "set kernel DPC+" in text
    assert_comes_back(text)
    run = export([wall(2)])
    assert block(run.stdout, "pfcolors")[0] == "$86" and "top row" in run.stderr


def test_what_no_kernel_draws_is_left_out_or_refused():
    edges = picture("edges", "playfield", ["#" * 40], 16)
    run = export([knight(), edges])
    assert "“edges” is left out" in run.stderr and "__Edges" not in run.stdout
    assert "middle 32 columns" in export([edges], status=1).stderr


def test_the_demo_is_a_whole_program():
    for kernel in PLAYERS:
        hero = knight("player") | {"backdrop": {"playfield": 2}}
        text = export([hero, wall(colors="player", halves="mirror")], f"basic_kernel={kernel}",
                      "bb-demo").stdout
        code = "\n".join(line for line in text.splitlines() if not line.startswith(" rem"))
        labels = set(re.findall(r"^__\w+", code, re.M))
        assert set(re.findall(r"go(?:sub|to) (\w+)", code)) == labels
        assert set(re.findall(r"\b_[A-Z][a-z_X]*\b", code)) == set(
            re.findall(r"(?:dim|data) (\w+)", code))
        assert " data _Holds\n 2, 3\nend" in code and "gosub __Wall_Frame0" in code
        assert ("bank 2" in code) == (kernel == "dpc+") and options_in(code) in GOOD_OPTIONS


def assemble(text, *definitions):
    Path("in.asm").write_text(f" processor 6502\n ORG $1000\n{text}After\n")
    subprocess.run(["dasm", "in.asm", "-f3", "-oout.bin", "-sout.sym",
                    *(f"-D{each}" for each in definitions)], check=True, capture_output=True)
    symbols = re.findall(r"^(\w+) +([0-9a-f]+)", Path("out.sym").read_text(), re.M)
    return Path("out.bin").read_bytes(), {name: int(value, 16) for name, value in symbols}


def test_the_titlescreen_kernels_form():
    rows = ["#......." + "." * 32 + "......##", "." * 8 + "####...." + "." * 32]
    text = export([picture("title", "wide", rows, 2, frames=2)], form="titlescreen").stdout
    image, symbols = assemble(text)
    # The kernel shows the last bytes of each table at index 0.
    assert image[symbols["bmp_48x2_1_00"] - 0x1000:][:4] == bytes.fromhex("01 00 00 80")
    assert image[symbols["bmp_48x2_1_05"] - 0x1000:][:4] == bytes.fromhex("00 07 00 03")
    assert image[symbols["bmp_48x2_1_colors"] - 0x1000:][:4] == bytes.fromhex("86 44 86 44")
    assert (symbols["bmp_48x2_1_window"], symbols["bmp_48x2_1_height"]) == (2, 4)
    assert_comes_back(text, "title.asm")
    text = export([picture("title", "wide", rows, 1, colors="player")], form="titlescreen").stdout
    assert "bmp_48x1_1_color" in assemble(text)[1]
    assert_comes_back(text, "title.asm")
    assert "two scanlines" in export([picture("title", "wide", rows, 1)], form="titlescreen",
                                     status=1).stderr


def test_the_score_font_lies_where_the_compilers_own_does():
    font = picture("digits", "wide", ["##......", "#......."], 1, frames=10)
    text = export([knight(), font], form="bb-score").stdout
    for definitions, first, after in (([], 0xFF9C, 0xFFFC), (["ROM2k=1"], 0xF7A4, 0xF7FC),
                                      (["bankswitch=16", "bscode_length=32"], 0xFF74, 0xFFD4)):
        symbols = assemble(text, *definitions)[1]
        assert (symbols["scoretable"], symbols["After"]) == (first, after)
    image = assemble(text, "bankswitch=28", "DPC_kernel_options=1")[0]
    assert len(image) == 80 and image[:16] == bytes.fromhex("00000000000080C0 0000000000000181")
    assert_comes_back(export([font], form="bb-score").stdout, "score_graphics.asm")


main(globals())
