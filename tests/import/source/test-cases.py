"""Faults met in real source files, each reduced to a small file in cases/."""

import json
import subprocess
from pathlib import Path

from importing import Imported, cli, listing, main, refusal, write

CASES = Path(__file__).resolve().parent / "cases"
START = " processor 6502\n org $F000\n"


def bytes_of(frame):
    return bytes(int(row[:8].replace(".", "0").replace("#", "1"), 2) for row in frame)


def read_bytes(path):
    """All the tables' bytes, in the file's order."""
    frames = Imported(path, "--label", "*", "--order", "top", "--colors", "none").frames
    return b"".join(map(bytes_of, frames))


def assembled(path):
    subprocess.run(["dasm", path, "-f3", "-oout.bin"], check=True, capture_output=True)
    return Path("out.bin").read_bytes()


def test_the_bytes_are_those_that_dasm_assembles():
    for name in ["ifndef", "ifndef2", "macredef", "macshadow2", "bytew", "xy", "dyn", "dv"]:
        assert read_bytes(CASES / f"{name}.asm") == assembled(CASES / f"{name}.asm"), name
    for text in [" dc.s $1234\n ds.s 1,$1234\n dc.e 1\n dc.byte 2\n long.b 3\n word.l 4\n",
                 "x = 5\n .byte x,2, x,Y,3,sp\n ds 2,x\n",
                 'I eqm ..+1\n dv.w I 1,2\n dv I "AB",3\n',
                 " mac foo\n dc 7\n endm\n mac byte\n dc 8\n endm\nA .foo\n foo.w\n byte 1\n"]:
        path = write(START + text)
        assert read_bytes(path) == assembled(path), text
    assert list(listing(CASES / "dyn.asm")) == ["Ship0", "Ship1"]
    assert list(listing(write(START + 'N = 12\nA,N,"b" .byte 1\n'))) == ["A12b"]


def test_what_is_not_understood_spoils_its_table():
    for text in ["x = 5\nA .byte 1,x+1,2\n", 'A .byte "a"+"b"\n', "S setstr hi\nA .byte 1,S\n",
                 "A .byte 1\n IFB 1\n .byte 2\n ENDIF\n", "A .byte 1\n ELSE\n .byte 2\n ENDIF\n",
                 "A .byte 1\n BLANK_ROW\n .byte 2\n"]:
        assert "\tunreadable\t" in listing(write(START + text))["A"], text


def test_a_blank_row_keeps_its_color():
    result = Imported(CASES / "art.asm", "--label", "Kite")
    colors = {swatch["id"]: swatch["ntsc"] for swatch in result.document["swatches"]}
    for frame in result.sprite["frames"]:
        assert [colors[row[3]] for row in frame["fields"][0][0][-2:]] == ["$44", "$0E"]


def test_a_frame_with_a_second_label_stays_with_its_sprite():
    assert len(Imported(CASES / "alias.asm", "--label", "Bat").frames) == 3
    assert list(Imported(CASES / "alias.asm").pictures) == ["Bat"]


def test_a_taller_second_player_is_whole():
    frames = Imported(CASES / "taller-second.asm", "--label", "Sail", "--second", "Hull",
                      "--distance", "0", "--order", "top").frames
    assert bytes_of(frames[0]) == bytes.fromhex("10181C1EFF7E")


def test_a_mark_allows_for_a_padding_row():
    pictures = Imported(CASES / "mark-pad.asm").pictures
    assert [[bytes_of(frame) for frame in frames] for frames in pictures.values()] == [
        [bytes.fromhex("FF187E3C00")]]


def test_ranking_and_pairing():
    assert list(Imported(CASES / "hex-art.asm").pictures) == ["Moth", "Wasp"]
    first, second = Imported(CASES / "first-frame-colours.asm").frames
    assert [row[-2:] for row in first] == [row[-2:] for row in second] == [
        "0E", "0A", "3C", "3A", "86", "84", "22", "22"]
    frames = Imported(CASES / "wrong-colours.asm").frames
    assert len(frames) == 1 and [row[-2:] for row in frames[0]] == ["0E"] * 16


def test_a_table_named_nusiz_gives_widths_and_copies():
    result = Imported(CASES / "nusiz-guess.asm", "--label", "Whale", "--shifts", "WhaleNUSIZValues")
    rows = result.sprite["frames"][0]["fields"][0][0]
    assert [row[2] for row in rows] == [1, 4, 4, 1] and "NUSIZ" in result.notes
    assert result.sprite["rules"]["copies"] == "rows"


def test_patterns_name_several_tables():
    path = write("".join(f"Wing{n}{way} .byte %11110000,%11110000\nShift{n}{way} .byte 0,{move}\n"
                         for n in "AB" for way, move in [("LtoR", "$F0"), ("RtoL", "$10")]))
    frames = Imported(path, "--label", "wing*LtoR", "--shifts", "Shift*LtoR",
                      "--order", "top").frames
    assert [[row[:5] for row in frame] for frame in frames] == [["####.", ".####"]] * 2


def test_a_strip_of_digits_is_cut():
    for height, count in [(5, 10), (8, 10), (8, 16), (7, 10)]:
        path = write("Digits\n" + " .byte %00111100\n" * height * count)
        assert [len(frame) for frame in Imported(path).frames] == [height] * count
    font = Imported(path, "--kind", "wide")
    assert (font.sprite["kind"], font.sprite["width"], len(font.frames)) == ("wide", 8, 10)


def test_six_columns_are_one_picture():
    result = Imported(CASES / "title48.asm")
    assert (result.sprite["kind"], result.sprite["width"], len(result.frames)) == ("wide", 48, 1)
    assert result.frames[0][-1] == "...##......##.##...####....#...#...#.#.....#.### 0E"
    assert len(result.frames[0]) == 6 and "--kind players" in result.notes
    assert len(Imported(CASES / "title48.asm", "--kind", "players").frames) == 6
    assert "kind" not in Imported(CASES / "title48.asm", "--label", "bmp_48x1_1_00").sprite


def test_playfield_registers_are_read_in_the_order_of_the_hardware():
    left = "CastlePF0 ds 4,$10\nCastlePF1 ds 4,$C0\nCastlePF2 ds 4,$07\n"
    half = "#..." "##......" "###....."
    result = Imported(write(left + "CastleColors .byte $10,$20,$30,$40\n"))
    assert result.frames[0][0] == half + half[::-1] + " 40" and list(result.pictures) == ["Castle"]
    assert result.sprite["rules"]["halves"] == "mirror" and result.sprite["row_scanlines"] == 48
    assert Imported(write(left), "--rules", "halves=repeat").frames[0][0] == half * 2 + " 0E"
    right = "CastlePF0Right ds 4,$80\nCastlePF1Right ds 4,$01\nCastlePF2Right ds 4,$80\n"
    assert Imported(write(left + right)).frames[0][0] == half + "...#.......#.......# 0E"
    plain = write("A ds 4,$10\nB ds 4,$C0\nC ds 4,$07\n")
    assert Imported(plain, "--kind", "playfield", "--label", "?").frames[0][0][:20] == half


def test_c_arrays():
    assert Imported(CASES / "arr.c.txt").frames == [["...##... 1E", "..####.. 44", "######## 86"]]
    write("#pragma once\n#define EYES (0x40 | 2u) // don't blink\n", "names.h")
    path = write("""#include <stdint.h>
#include "names.h"
#define HEIGHT 4
int speeds[] = { 1, 2, 3, 4 }; /* not bytes; { */
static const uint8_t bat_gfx[2][HEIGHT] __attribute__((aligned(4))) = {
  { EYES, __XXXX__, /* 0xFF, */ 'A',
#ifdef BIG
    0xFF
#elif HEIGHT > 3
    0b00011000
#else
    1
#endif
  },
  { 1 << 7, ~0x0F },
};
void f(void) { const char *s = "char t[] = { 1 };"; }
const unsigned char cast[] = { (unsigned char) 1 };
""", "game.c")
    frames = Imported(path, "--label", "bat_gfx").frames
    assert list(map(bytes_of, frames)) == [bytes.fromhex("423C4118"), bytes.fromhex("80F00000")]
    tables = listing(path)
    assert sorted(tables) == ["bat_gfx_0", "bat_gfx_1", "cast"]
    assert "unreadable\tgame.c:18:" in tables["cast"]


def test_batari_basic():
    result = Imported(CASES / "dpc-export.bas")
    assert result.frames[0][0] == "...##... 44" and result.sprite["row_scanlines"] == 1
    assert [len(frame) for frame in Imported(CASES / "rem-banner.bas").frames] == [3]
    assert Imported(CASES / "inline.bas").frames == [["...##... 9A", ".######. 44"]]
    assert Imported(CASES / "nusiz.bas").frames[0][-1] == "#" * 16 + " 44"
    assert Imported(CASES / "nusiz.bas", "--width", "1").frames[0][-1] == "#" * 8 + " 44"
    Path("out.wyrm").unlink()
    assert "no picture" in refusal(CASES / "pfcolors.bas")


def test_a_batari_basic_playfield():
    rows = ["X" * 32, "X.XX" + "." * 27 + "X"]
    block = " playfield:\n" + "".join(f" {row}\n" for row in rows) + "end\n"
    result = Imported(write(block + " pfcolors:\n $44\n $86\nend\n", "in.bas"))
    assert result.frames == [[rows[0].replace("X", "#") + " 44", rows[1].replace("X", "#") + " 86"]]
    assert (result.sprite["width"], result.sprite["row_scanlines"]) == (128, 16)
    assert Imported(write(" COLUPF = $1C\n" + block, "in.bas")).frames[0][0][-2:] == "1C"
    assert "in.bas:3" in listing(write(block.replace("X.XX", "X.?X"), "in.bas"))["playfield_1"]


def test_an_include_is_never_replaced():
    art = "Ship .byte %00011000\n"
    write(art, "art.inc")
    result = cli("import", write(' include "art.inc"\n'), "-o", "art.inc", status=2)
    assert "art.inc" in result.stderr and Path("art.inc").read_text() == art


def test_options_that_do_not_apply_are_named():
    path = write("Ship .byte %00011000\n")
    assert "-o does not apply" in cli("import", path, "--list", "-o", "x.wyrm").stderr
    assert "warning" not in Imported(path, "--order", "top", "--name", "Boat").notes
    assert json.loads(Path("out.wyrm").read_text())["sprites"][0]["name"] == "Boat"
    cli("export", "out.wyrm", "-o", "own.asm")
    notes = Imported("own.asm", "--order", "top", "--width", "2").notes
    assert "--order does not apply" in notes and "--width does not apply" in notes


def test_a_whole_game_is_offered_to_link():
    text = "Ship .byte %00011000\n"
    assert "wyrm-cli link" in Imported(write(START + " lda Ship\n" + text)).notes
    assert "wyrm-cli link" not in Imported(write(text)).notes


main(globals())
