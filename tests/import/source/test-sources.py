"""wyrm-cli import on source files, as people have them. Expected pictures are worked out by eye."""

import json
import resource
import subprocess
from pathlib import Path

from importing import CLI, Imported, listing, main, refusal, write

SAMPLES = Path(__file__).resolve().parent / "samples"
WALK = [["...##... 86", "...##... 86", "..####.. 44", ".##..##. 42"],
        ["...##... 86", "...##... 86", "..####.. 44", "##....## 42"]]
PAL = [["...##... 1C", ".######. 1C", "........", "..#..#.. 44"],
       ["...##... 1C", ".######. 1C", "...##... 86", ".#....#. 44"]]
STUDIO = [["...##... 1C", "..####.. 44", "#......# 10"]]


def test_a_whole_game_lists_sprites_first_and_neither_ram_nor_pointers():
    tables = listing(SAMPLES / "game.asm")
    assert list(tables) == ["Walk0", "Walk1", "KiteGfx", "WalkColors", "KiteShifts", "Notes"]
    assert "4 bytes\tbitmap" in tables["Walk0"] and "game.asm:31" in tables["Walk0"]


def test_a_whole_game_imports_with_every_guess_stated():
    result = Imported(SAMPLES / "game.asm")
    assert result.pictures == {
        "Walk": WALK,
        "KiteGfx": [["#........... 0E", "...##....... 0E", "..###....... 0E", "....####.... 0E"]]}
    for guess in ["bottom row", "one scanline", "one frame", "single-width", "NTSC", "white",
                  "Walk1 + WalkColors", "KiteGfx + KiteShifts", "moves that row", "zz___XX___",
                  "3 of 6 tables"]:
        assert guess in result.notes, guess


def test_what_is_chosen_is_not_called_a_guess():
    result = Imported(SAMPLES / "game.asm", "--label", "walk1", "--label", "Walk0",
                      "--order", "top", "--colors", "Notes", "--frame-size", "8x4", "--width", "2",
                      "--tv", "pal", "--scanlines", "2")
    assert result.frames[0] == ["####........#### 1E", "....########.... 0C",
                                "......####...... 1A", "......####...... 04"]
    assert len(result.frames) == 2 and result.sprite["row_scanlines"] == 2
    assert "Assumed" not in result.notes and "Paired" not in result.notes


def test_a_definition_picks_the_other_branch():
    frames = Imported(SAMPLES / "game.asm", "--label", "Walk", "-D", "PAL=1", "--tv", "pal").frames
    assert [row[-2:] for row in frames[1]] == ["D6", "D6", "64", "62"]


def test_frames_under_one_label_and_tables_that_run_on():
    path = write("All\nAlias .byte 1, 2, 3\nNext .byte 4\n rts\nInk .byte $10, $20, $30, $40\n")
    result = Imported(path, "--label", "All", "--frame-size", "8x2", "--colors", "Ink")
    assert result.frames == [["......#. 20", ".......# 10"], [".....#.. 40", "......## 30"]]
    assert "“Alias” is too short, so it runs on" in result.notes
    result = Imported(path, "--label", "Next", "--frame-size", "8x2")
    assert result.frames == [["........", ".....#.. 0E"]] and "zeros" in result.notes


def test_one_color_table_may_span_several_labels_or_be_short():
    path = write("A .byte 1, 1\nB .byte 2, 2\nLong .byte $10, $20, $30, $40\n rts\n"
                 "C .byte 1, 1, 1\nShort .byte $50, $60\n")
    frames = Imported(path, "--label", "A", "--label", "B", "--colors", "Long").frames
    assert [row[-2:] for frame in frames for row in frame] == ["20", "10", "40", "30"]
    result = Imported(path, "--label", "C", "--colors", "Short")
    assert [row[-2:] for row in result.frames[0]] == ["60", "60", "50"]
    assert "last colour is repeated" in result.notes


def test_the_three_packings_of_shifts():
    path = write("Dot .byte $80, $80, $80\nOwn0 .byte 0, HMOVE_R2, HMOVE_L1\n"
                 "Own1 .byte 0, HMOVE_L3, HMOVE_R8\n"
                 "Both .byte 0, HMOVE_R2 | HMOVE_L3 >> 4, HMOVE_L1 | HMOVE_R8 >> 4\n"
                 "Sized .byte HMOVE_R2, HMOVE_L1 | 5, 7\n")
    common = ["--label", "Dot", "--order", "top"]
    pair = [["#.......#............ 0E 0E", "..#..#............... 0E 0E",
             ".#...........#....... 0E 0E"]]
    result = Imported(path, *common, "--second", "Dot", "--shifts", "Own0",
                      "--second-shifts", "Own1")
    assert result.frames == pair and "of its own" in result.notes
    assert "8 clocks right" in result.notes and "never flipped" in result.notes
    result = Imported(path, *common, "--second", "Dot", "--shifts", "Both")
    assert result.frames == pair and "high nibble" in result.notes

    # Double and quad width are drawn one clock late.
    result = Imported(path, *common, "--shifts", "Sized")
    assert [row[:7] for row in result.frames[0]] == ["#......", "...##..", "..####."]
    assert "NUSIZ" in result.notes and "row below" in result.notes
    frames = Imported(path, *common, "--shifts", "Own0", "--shift-row", "next").frames
    assert [row[:3] for row in frames[0]] == ["#..", "#..", "..#"]
    frames = Imported(path, *common, "--label", "Dot", "--players", "2", "--distance", "-2").frames
    assert frames == [["#.#....... 0E 0E"] * 3]


def test_a_missing_include_or_name_spoils_only_what_needs_it():
    path = write(' include "lost.h"\nGood .byte %00011000\nBad .byte %00011000, EYES\n'
                 "Unsure\n IF REGION == 1\n .byte 1\n ELSE\n .byte 2\n ENDIF\n"
                 'Elsewhere include "art.h"\nWide .byte 256\nTypo .byte %0012\n'
                 "Torn .byte 1\n SOMETHING 5\n .byte 2\n")
    tables = listing(path)
    assert "unreadable" not in tables["Good"]
    for name, cause in {"Bad": "in.asm:3: “EYES” is not defined, and the include “lost.h”",
                        "Unsure": "“REGION” is not defined", "Elsewhere": "“art.h” is missing",
                        "Wide": "“256” is out of range", "Typo": "in.asm:12: “%0012”",
                        "Torn": "“SOMETHING”"}.items():
        assert cause in tables[name] and cause in refusal(path, "--label", name), name
    assert "no table has the label “Nobody”" in refusal(path, "--label", "Nobody")
    result = Imported(path)
    assert list(result.pictures) == ["Good"] and "“Bad” was left out" in result.notes
    result = Imported(write("Bad .byte %00011000, EYES\nDot .byte %00011000\n"))
    assert list(result.pictures) == ["Dot"]


def test_pasted_fragments():
    rows = ["%00011000", "%00111100"]
    for text in ["".join(f" .byte {row}\n" for row in rows),
                 "".join(f".byte {row}\n" for row in rows),
                 "".join(f" {row}\n" for row in rows) + "end\n",
                 f"  EYE = {rows[0]}\n  Ship\n    .db EYE\n    .db {rows[1]}\n  ENDIF",
                 f"  Ship: .byte {rows[0]}\r\xa0\xa0.byte\xa0{rows[1]}"]:
        assert Imported(write(text)).frames == [["..####.. 0E", "...##... 0E"]], text


def test_a_symmetric_table_is_a_sprite_in_any_spelling():
    path = write("Tune .byte 31, 12, 27, 5, 18\nFoe .byte 60, 126, 219, 255, 195, 126, 90, 195\n")
    assert list(Imported(path).pictures) == ["Foe"]


def test_a_condition_on_an_address_is_stated_if_bytes_hang_on_it():
    guard = "Ship .byte 1\n IF >. != >Ship\n {}\n ENDIF\n .byte 3\n"
    assert "in.asm:2: the condition depends" in Imported(write(guard.format(".byte 2"))).notes
    assert "condition" not in Imported(write(guard.format("ERR"))).notes


def test_batari_basic_with_several_statements_on_a_line():
    text = (" const _SKY = $86\n COLUBK = 0 : COLUP0 = _SKY : COLUP3 = 68 : if a then b = 1 : "
            "COLUP0 = 2\n COLUP0 = a\n player0:\n 1\nend\n player3:\n 2\nend\n")
    assert Imported(write(text, "in.bas")).pictures == {"player0": [[".......# 86"]],
                                                        "player3": [["......#. 44"]]}
    assert Imported(write(" player3:\n 2\nend\n", "in.bas")).frames == [["......#. 0E"]]


def test_batari_basic():
    result = Imported(SAMPLES / "game.bas")
    assert result.pictures == {
        "player1": [[".#.##.#. C8", "#.#..#.# C8"]],
        "player0": [["...##... 1E", "..####.. 46", "..#..#.. 44"],
                    ["...##... 1E", "..####.. 46", ".#....#. 44"]]}
    assert result.sprite["row_scanlines"] == 2 and "DPC+" in result.notes
    assert Imported(SAMPLES / "game.bas", "--label", "stride").frames == \
        result.pictures["player0"][1:]


def test_batari_basic_for_dpc_plus_with_colors_first():
    blocks = "".join(f"{n}0 player1-3color:\n ${n}2\n ${n}4\nend\n player1-3:\n {n}\n 128\nend\n"
                     for n in (1, 2))
    result = Imported(write(" set kernel DPC+\n" + blocks, "in.bas"))
    assert result.frames == [[".......# 12", "#....... 14"], ["......#. 22", "#....... 24"]]
    assert result.sprite["row_scanlines"] == 1


def test_a_dasm_label_player0_is_not_batari_basic():
    assert Imported(write("player0:\n .byte %11000000\n end\n")).sprite["row_scanlines"] == 1


def test_playerpal_prefers_the_table_and_falls_back_on_comments():
    text = (SAMPLES / "playerpal.asm").read_text()
    result = Imported(SAMPLES / "playerpal.asm")
    assert result.frames == PAL and "disagree" not in result.notes
    result = Imported(write(text[:text.index("ColorFrame0")]))
    assert result.frames == PAL and "from the comments" in result.notes
    result = Imported(write(text.replace("#$86;", "#$C8;")))
    assert result.frames[1][2] == "...##... C8"
    assert "comments of “Frame1” disagree with “ColorFrame1”" in result.notes


def test_atari_dev_studio():
    for name in ["studio.spe", "studio.asm", "studio.bas"]:
        assert Imported(SAMPLES / name).frames == STUDIO, name
    assert "leftmost" in Imported(SAMPLES / "studio.spe").notes
    spe = json.loads((SAMPLES / "studio.spe").read_text())
    wide = spe | {"width": 10, "height": 1, "sprites": [{"pixels": [[1] + [0] * 8 + [2]]}]}
    assert Imported(write(json.dumps(wide), "in.spe")).frames == [["#........#...... 02 04"]]
    del spe["version"]
    assert [row[-2:] for row in Imported(write(json.dumps(spe), "in.spe")).frames[0]] == ["1C"] * 3
    Path("out.wyrm").unlink()
    assert "7800" in refusal(write(json.dumps(spe | {"console": "7800"}), "in.spe"))
    assert "4 rows" in refusal(write(json.dumps(spe | {"height": 4}), "in.spe"))


def test_8bitworkshop_marks():
    text = (SAMPLES / "workshop.asm").read_text()
    result = Imported(SAMPLES / "workshop.asm", "--colors", "Tints")
    assert result.frames == [["#....... 1C", "####.... 44"], [".......# 1C", "....#### 44"]]
    assert "bottom row" not in result.notes
    result = Imported(write(text.replace(",brev:1,flip:1", "")))
    assert result.frames[0] == ["....#### 0E", ".......# 0E"] and "bit 0" in result.notes


def test_the_ways_that_people_save_files_change_nothing():
    changes = [lambda text: text.replace(b"\n", b"\r\n"),
               lambda text: b"\xef\xbb\xbf" + text,
               lambda text: text.replace(b"\n", b" \t\n\n"),
               lambda text: text.replace(b"    ", b"\t").rstrip(),
               lambda text: b"; Andr\xe9 and Zo\xc3\xab\n" + text.replace(b"stale", b"\xe9t\xe9"),
               bytes.upper, bytes.lower]
    for name in ["game.asm", "game.bas", "playerpal.asm", "studio.asm", "studio.bas"]:
        expected = list(Imported(SAMPLES / name).pictures.values())
        for number, change in enumerate(changes):
            for each in [name, "game-colors.inc"]:
                Path(each).write_bytes(change((SAMPLES / each).read_bytes()))
            assert list(Imported(name).pictures.values()) == expected, (name, number)


SHIP = "Ship .byte %00011000,%00111100,%01111110,%11111111\n"


def test_what_never_ends_is_named():
    for opener, cause in [("/* old", "the comment has no */"), (" IF 0", "the block never ends")]:
        write(SHIP + opener + "\n" + SHIP, "inner.h")
        for path in "inner.h", write(' include "inner.h"'):
            assert f"inner.h:2: {cause}" in Imported(path).notes


def test_latin_1_no_break_spaces_indent():
    Path("in.asm").write_bytes(b"Ship\n" + b"\xa0\xa0.byte %00011000\n" * 4)
    assert Imported("in.asm").frames == [["...##... 0E"] * 4]


def test_any_label_of_a_table_finds_its_colors():
    assert Imported(write("Bat\n" + SHIP + "BatColor ds 4,$56\n")).frames[0][0] == "######## 56"


def test_options_as_dasm_spells_them():
    Path("art").mkdir()
    write(" IFCONST BIG\n" + SHIP + " ENDIF\n", "art/ship.h")
    assert list(listing(write(' include "ship.h"'), "-Iart", "-DBIG=1")) == ["Ship"]


def test_bad_usage():
    game = SAMPLES / "game.asm"
    assert "--order" in refusal(game, "--order", "left", status=2)
    assert "for pictures" in refusal(game, "--tones", "3", status=2)
    assert "each of the 3" in refusal(game, "--colors", "Notes", "--colors", "Notes", status=2)
    assert "needs --second" in refusal(game, "--second-colors", "Notes", status=2)
    assert "Wyrm document" in refusal(SAMPLES.parents[2] / "model/small.wyrm")
    assert "no tables" in refusal(write("Dear diary\n"))
    assert "no tables" in refusal(write(""))
    assert "in.spe:1: this is not valid JSON" in refusal(write("// Mine\n{}", "in.spe"))
    Path("wide.asm").write_text("Dot .byte 1\n", encoding="utf-16")
    assert "UTF-16" in refusal("wide.asm")


EXCESSES = {
    ' include "in.asm"\n': "includes itself",
    ' include "./in.asm"\n': "includes itself",
    ' include "ping.h"\n': "“ping.h” includes itself",
    ' include "1.h"\n': "32.h:1: includes are nested deeper than the limit of 32",
    " REPEAT 2000000000\n .byte 1\n REPEND\n": "in.asm:1: the count of REPEAT",
    " REPEAT 60000\n" * 3 + " REPEND\n" * 3: "add more than",
    " REPEAT 60000\n" * 2 + "A dc 1\n" + " REPEND\n" * 2: "add more than",
    " REPEAT 60000\n" * 2 + " SUBROUTINE\n.a = 1\n" + " REPEND\n" * 2: "add more than",
    " REPEAT 60000\n ds 60000\n REPEND\n": "limit of",
    "A .byte " + "(" * 100000 + "1" + ")" * 100000: "expression is nested",
    "A .byte " + "-" * 100000 + "1": "expression is nested",
    "A EQM A + A\n .byte A": "expression is nested",
    " IF 1\n" * 100: "nested deeper",
    " MAC M\n M\n ENDM\n M\n": "macros are nested",
    " MAC M\n M {1}{1}{1}{1}\n ENDM\n M 1\n": "macro grows",
    "Gfx\n REPEAT 40000\n .byte %00011000\n REPEND\n": "4096 frames",
}


def write_includes():
    """From 1.h they are 32 deep. ping.h and pong.h include each other."""
    for depth in range(1, 33):
        write(f' include "{depth + 1}.h"\n', f"{depth}.h")
    write("Deep .byte 1\n", "33.h")
    write(' include "pong.h"\n', "ping.h")
    write(' include "ping.h"\n', "pong.h")


def test_excesses_are_refused_in_little_memory():
    write_includes()
    assert "Deep" in listing("1.h")
    # A sanitizer needs far more address space.
    memory = resource.RLIM_INFINITY if b"__asan_init" in CLI.read_bytes() else 128 << 20
    for text, cause in EXCESSES.items():
        result = subprocess.run(
            [CLI, "import", write(text), "-o", "out.wyrm"], capture_output=True, text=True,
            timeout=60,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (memory, memory)))
        assert result.returncode == 1 and cause in result.stderr, text[:40]


main(globals())
