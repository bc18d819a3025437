"""wyrm-cli link, write-back and render --input, on the example game and on small sources."""

import json
import shutil
import subprocess
from pathlib import Path

from command_line import CLI, SOURCE, cli, main

ROMS = SOURCE / "tests/game/roms"
TOP_ROW = "        .byte %11000000 ; |XX      |\n"
NEW_TOP_ROW = "        .byte %10100101 ; |X X  X X|\n"
BUILD = ["--build", 'dasm "$1" -f3 -omoth.bin']


def link(*options, game="moth.asm"):
    if not Path("moth.asm").exists():
        shutil.copytree(SOURCE / "data/examples/moth", ".", dirs_exist_ok=True)
    Path("play").write_text("60 joy0-fire\n")
    return cli("link", game, "-o", "moth.wyrm", "--frames", 90, "--input", "play", *options)


def load():
    return json.loads(Path("moth.wyrm").read_text())


def rows(document, name, frame=0):
    sprite = next(each for each in document["sprites"] if each["name"] == name)
    return sprite["frames"][frame]["fields"][0][0]


def paint(name="MothUp", y=0, pixels="#.#..#.#", frame=0):
    document = load()
    rows(document, name, frame)[y][0] = pixels
    Path("moth.wyrm").write_text(json.dumps(document))


def recolor(name, ys, color):
    document = load()
    swatch = max(each["id"] for each in document["swatches"]) + 1
    document["swatches"].append({"id": swatch, "name": "new", "ntsc": color, "pal": "$00",
                                 "secam": "$00"})
    for y in ys:
        rows(document, name)[y][3] = swatch
    Path("moth.wyrm").write_text(json.dumps(document))


def replace(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new, 1))


def sources():
    return {path.name: path.read_bytes() for path in Path().glob("*.asm")}


def refused(*options):
    before = sources(), Path("moth.wyrm").read_bytes()
    said = cli("write-back", "moth.wyrm", *options, status=1).stderr
    assert (sources(), Path("moth.wyrm").read_bytes()) == before
    return said


def assemble(source="moth.asm", rom="moth.bin"):
    subprocess.run(["dasm", source, "-f3", f"-o{rom}", f"-I{ROMS}"], check=True,
                   capture_output=True)
    return Path(rom).read_bytes()


def test_the_example_gives_its_art():
    shutil.copytree(SOURCE / "data/examples/moth", "game")
    report = json.loads(cli("link", "game/moth.asm", "-o", "moth.wyrm", "--json").stdout)
    assert [(each["name"], each["kind"], each["frames"], each["order"])
            for each in report["sprites"]] == [
        ("MothUp", "players", 4, "bottom-first"), ("Lamp", "players", 2, "bottom-first"),
        ("Hedge0", "playfield", 1, "bottom-first")]
    assert load()["game"] == "game/moth.asm"
    assert sorted(path.name for path in Path("game").iterdir()) == ["art.asm", "moth.asm"]


def test_a_frame_that_play_did_not_reach_is_added():
    shutil.copytree(SOURCE / "data/examples/moth", ".", dirs_exist_ok=True)
    cli("link", "moth.asm", "-o", "moth.wyrm", "--frames", 60)
    assert load()["sprites"][0]["clips"][-1] == {
        "id": 2, "name": "not reached", "mode": "loop", "steps": [{"frame": 4, "hold": 6}]}
    assert rows(load(), "MothUp", 3)[6][0] == "########"


def test_only_the_operand_changes_and_undoing_brings_it_back():
    link()
    before = sources()
    assert cli("write-back", "moth.wyrm", "--dry-run").stdout == ""
    assert cli("write-back", "moth.wyrm").stdout == ""
    paint()
    diff = cli("write-back", "moth.wyrm", "--dry-run").stdout
    assert sources() == before
    assert cli("write-back", "moth.wyrm").stdout == "art.asm\n"
    after = Path("art.asm").read_text()
    assert after == before["art.asm"].decode().replace(TOP_ROW, NEW_TOP_ROW, 1)

    Path("old").write_bytes(before["art.asm"])
    wanted = subprocess.run(["diff", "-u", "--label", "art.asm", "--label", "art.asm", "old",
                             "art.asm"], capture_output=True, text=True, check=False).stdout
    assert diff == wanted

    paint(pixels="##......")
    cli("write-back", "moth.wyrm")
    assert sources() == before


def test_linking_again_keeps_edits_that_the_game_lacks():
    link()
    assert "kept" not in link().stderr
    paint()
    edited = Path("moth.wyrm").read_bytes()
    assert "kept as moth.wyrm.orig" in link().stderr
    assert Path("moth.wyrm.orig").read_bytes() == edited


def test_the_link_survives_edits_elsewhere():
    link()
    document = load()
    hedge = rows(document, "Hedge0")
    for row in hedge:
        row[2] = hedge[0][1]
    Path("moth.wyrm").write_text(json.dumps(document))
    paint()
    replace("art.asm", "MothUp\n", "Extra .byte 1, 2, 3\nMothUp\n")
    replace("art.asm", "$C0, $C2", "$D0, $C2")
    replace("moth.asm", "        cld\n", "        cld\n        lda #$90\n        nop\n")
    wanted = sources()
    wanted["art.asm"] = wanted["art.asm"].replace(TOP_ROW.encode(), NEW_TOP_ROW.encode(), 1)
    wanted["moth.asm"] = wanted["moth.asm"].replace(b"#$90\n        sta", b"#$C8\n        sta")
    assert cli("write-back", "moth.wyrm").stdout == "moth.asm\nart.asm\n"
    assert sources() == wanted
    document = load()
    colors = {each["id"]: each["ntsc"] for each in document["swatches"]}
    assert colors[rows(document, "Hedge0")[7][1]] == "$D0"


def test_a_renamed_table_is_found_by_its_bytes():
    link()
    paint()
    for name in ["art.asm", "moth.asm"]:
        Path(name).write_text(Path(name).read_text().replace("MothUp", "Rising"))
    cli("write-back", "moth.wyrm")
    assert NEW_TOP_ROW in Path("art.asm").read_text()


def test_the_user_settles_a_conflict():
    link()
    paint()
    replace("art.asm", "%11000000", "%00000011")
    said = refused()
    assert "art.asm:19" in said and "$A5 here but $03" in said and "--keep" in said, said
    shutil.copy("moth.wyrm", "other.wyrm")
    cli("write-back", "moth.wyrm", "--keep", "game")
    assert rows(load(), "MothUp")[0][0] == "......##" and "%00000011" in Path("art.asm").read_text()
    cli("write-back", "other.wyrm", "--keep", "document")
    assert "%10100101" in Path("art.asm").read_text()


def test_a_colour_keeps_its_name():
    shutil.copytree(SOURCE / "data/examples/moth", ".", dirs_exist_ok=True)
    replace("art.asm", "AMBER   = $20",
            " ifconst PAL\nAMBER = $10\nRED = $20\n else\nAMBER = $20\n endif")
    link()
    recolor("Lamp", [0], "$2E")
    recolor("Lamp", [4], "$16")
    cli("write-back", "moth.wyrm")
    assert " YELLOW+6, GREY+8, GREY+6, GREY+6, AMBER+14\n" in Path("art.asm").read_text()


def test_an_expression_becomes_a_number_only_when_asked():
    link()
    recolor("Lamp", [0], "$44")
    paint()
    said = refused()
    assert "“GREY+8”" in said and "art.asm:" in said, said
    said = cli("write-back", "moth.wyrm", "--replace-expressions").stderr
    assert "“GREY+8” becomes $44" in said
    assert "GREY+6, GREY+6, $44\n" in Path("art.asm").read_text()


def test_a_name_with_one_use_is_redefined():
    shutil.copytree(SOURCE / "data/examples/moth", ".", dirs_exist_ok=True)
    replace("art.asm", "GREY+6, GREY+6, GREY+8", "GREY+6, GREY+6, HANDLE\nHANDLE = 8")
    link()
    recolor("Lamp", [0], "$44")
    cli("write-back", "moth.wyrm")
    assert "HANDLE\nHANDLE = 68" in Path("art.asm").read_text()


def test_a_computed_colour_is_explained():
    shutil.copytree(SOURCE / "data/examples/moth", ".", dirs_exist_ok=True)
    replace("moth.asm", "lda LampColors,y", "lda clock")
    assert "“Lamp” has a colour that cannot be edited: the game computes" in link().stderr
    recolor("Lamp", range(12), "$44")
    paint()
    assert "the game computes this colour" in refused()
    cli("write-back", "moth.wyrm", "--partial")
    assert NEW_TOP_ROW in Path("art.asm").read_text()


def test_a_change_that_does_more_than_the_edit_is_refused():
    shutil.copytree(SOURCE / "data/examples/moth", ".", dirs_exist_ok=True)
    replace("art.asm", TOP_ROW, "        BOTH %11000000\n")
    replace("art.asm", "MothUp\n", " mac BOTH\n .byte {1}\nTOP set {1}\n endm\nMothUp\n")
    replace("art.asm", "HedgeColors\n", " .byte TOP\nHedgeColors\n")
    link()
    paint()
    assert "not a number of its own" in refused()

    replace("art.asm", " .byte {1}\nTOP set {1}", " .byte {1}\n .byte [{1}] >> 1")
    replace("art.asm", " .byte TOP\n", "")
    assert "differs here from the edited one" in refused()


def test_two_pictures_may_share_bytes():
    shutil.copytree(SOURCE / "data/examples/moth", ".", dirs_exist_ok=True)
    replace("moth.asm", "cpy #HEIGHT\n        bcs .noLamp", "cpy #7\n        bcs .noLamp")
    replace("moth.asm", "lda #HEIGHT\n.dim", "lda #0\n.dim")
    replace("moth.asm", "#<Lamp", "#<MothUp+5")
    link()
    assert [sprite["height"] for sprite in load()["sprites"][:2]] == [12, 7]
    paint()
    cli("write-back", "moth.wyrm")
    assert load()["sprites"][1]["frames"][0]["fields"][0][0][0][0] == "#.#..#.#"


def test_a_sprite_that_leaves_the_screen_is_taken_whole():
    shutil.copytree(SOURCE / "data/examples/moth", ".", dirs_exist_ok=True)
    replace("moth.asm", "cpy #HEIGHT+3", "cpy #3")
    Path("play").write_text("30 joy0-down\n")
    cli("link", "moth.asm", "-o", "moth.wyrm", "--frames", 200, "--input", "play")
    assert {each["name"]: (each["height"], len(each["frames"])) for each in load()["sprites"]} == {
        "MothUp": (12, 4), "Lamp": (12, 2), "Hedge0": (8, 1)}


def test_a_shifted_dragon_with_blank_rows_is_one_sprite():
    example = SOURCE / "data/examples/dragon-layers.wyrm"
    cli("export", example, "-o", "moth.asm", "--format", "rom-source")
    cli("link", "moth.asm", "-o", "moth.wyrm", "--frames", 600)
    [drawn], [found] = json.loads(example.read_text())["sprites"], load()["sprites"]

    def played(sprite):
        """Each step's hold and lit rows, with their places from the very first such row."""
        frames = {frame["id"]: frame["fields"][0] for frame in sprite["frames"]}
        steps = [(step["hold"], [(y, row[0], row[1]) for track in frames[step["frame"]]
                                 for y, row in enumerate(track) if "#" in row[0]])
                 for step in sprite["clips"][0]["steps"]]
        left = steps[0][1][0][2]
        return [(hold, [(y, bits, x - left) for y, bits, x in lit]) for hold, lit in steps]

    assert played(found) == played(drawn)
    assert all(table.get("lock") is None for table in found["link"]["tables"]
               if table["part"] == "bits")


def test_objects_that_flicker_past_each_other_stay_apart():
    cli("export", SOURCE / "data/examples/swarm.wyrm", "-o", "moth.asm", "--format", "rom-source")
    cli("link", "moth.asm", "-o", "moth.wyrm")
    found = {sprite["name"]: len(sprite["frames"]) for sprite in load()["sprites"]}
    assert [found.get(name + "_Bits0") for name in ["Queen", "Saucer", "Moth", "Jelly"]] \
        == [2, 3, 3, 2]


def test_build_errors_name_their_place():
    link()
    replace("art.asm", "MothUp\n", "MothUp\n        bad 1\n")
    assert "art.asm:8: Unknown Mnemonic 'bad'" in refused()
    Path("art.asm").unlink()
    assert "'art.asm' is missing" in cli("link", "moth.asm", "-o", "other.wyrm", status=1).stderr
    assert not Path("other.wyrm").exists()


def test_folders_definitions_and_binary_files():
    link()
    Path("lib").mkdir()
    Path("art.asm").rename("lib/art.asm")
    replace("moth.asm", "WING_HOLD  = 6", ";")
    replace("lib/art.asm", ".byte $F0, $F0, $F0, $F0, $F0, $70, $70, $20", 'incbin "hedge.dat"')
    Path("lib/hedge.dat").write_bytes(bytes([0xF0] * 5 + [0x70, 0x70, 0x20]))
    link("-Ilib", "-DWING_HOLD=4")
    assert load()["sprites"][0]["clips"][0]["steps"][0]["hold"] == 4
    paint("Hedge0", 0, "##.....#" + "." * 24 + "#.....##")
    Path("elsewhere").mkdir()
    subprocess.run([CLI, "write-back", "../moth.wyrm"], cwd="elsewhere", check=True,
                   capture_output=True)
    assert Path("lib/hedge.dat").read_bytes() == bytes([0xF0] * 5 + [0x70, 0x70, 0x30])


def test_a_rom_gets_a_patched_copy():
    link()
    rom = assemble()
    link(game="moth.bin")
    paint(load()["sprites"][0]["name"])
    assert cli("write-back", "moth.wyrm").stdout == "moth-edited.bin\n"
    replace("art.asm", TOP_ROW, NEW_TOP_ROW)
    assert Path("moth.bin").read_bytes() == rom
    assert Path("moth-edited.bin").read_bytes() == assemble(rom="wanted.bin")
    assert "other than the ROM's own" in refused("-o", "moth.bin")


def test_a_build_command_is_checked_and_undone():
    link(*BUILD)
    assert "dasm" not in Path("moth.wyrm").read_text()
    paint()
    rom = Path("moth.bin").read_bytes()
    assert "differs here" in refused("--build", "true")
    assert "build failed" in refused("--build", f"! grep -q 10100101 art.asm && {BUILD[1]}")
    assert Path("moth.bin").read_bytes() == rom
    cli("write-back", "moth.wyrm", *BUILD)
    assert NEW_TOP_ROW in Path("art.asm").read_text()


def test_source_that_does_not_run_is_linked_by_its_tables():
    block = " player0:\r\n %00011000\r\n %00111100 ; body\r\n %01111110\r\n %11000011\r\nend\r\n"
    colors = " player0color:\r\n $1E\r\n $2c\r\n $44\r\n $86\r\nend\r\n"
    text = " set kernel DPC+\r\n" + block + colors
    Path("game.bas").write_bytes(text.encode())
    assert "build command" in link(game="game.bas").stderr
    name = load()["sprites"][0]["name"]
    paint(name, 1)
    recolor(name, [1], "$9A")
    above = " player0:\r\n %11111111\r\n %10000001\r\n %10000001\r\n %11111111\r\nend\r\n"
    Path("game.bas").write_bytes(text.replace(block, above + block).encode())
    cli("write-back", "moth.wyrm")
    assert Path("game.bas").read_bytes().decode() == text.replace(block, above + block).replace(
        "%00111100", "%10100101").replace("$2c", "$9a")


def test_render_plays_the_edited_game_by_a_file():
    link()
    paint()
    Path("play").write_bytes(b"\xef\xbb\xbf# right\r\n\r\n5 JOY0-right joy0-up\r\n15\r\n")
    options = ["--input", "play", "--first", 23, "--ram"]
    line = cli("render", "moth.wyrm", *options).stdout
    assert " ram=326e32" in line  # the moth began at $28, $28
    picture = Path("frame-00023.pgm").read_bytes()
    unedited = assemble(rom="old.bin")
    cli("write-back", "moth.wyrm")
    assert assemble() != unedited and cli("render", "moth.bin", *options).stdout == line
    assert Path("frame-00023.pgm").read_bytes() == picture
    cli("render", "old.bin", *options)
    assert Path("frame-00023.pgm").read_bytes() != picture

    Path("play").write_text("1 reset\n2 jump\n")
    said = cli("render", "moth.bin", "--input", "play", status=1).stderr
    assert said.startswith("play:2: “jump”")


def test_a_damaged_link_is_refused():
    link()
    document = load()
    document["sprites"][0]["link"]["tables"][0]["row"] = 5
    Path("moth.wyrm").write_text(json.dumps(document, indent=1))
    assert "outside the rows" in refused()


def test_pictures_that_come_from_no_table():
    def link_case(name):
        said = cli("link", ROMS / name, "-I", ROMS, "-o", "moth.wyrm", "--frames", 40).stderr
        cli("export", "moth.wyrm", "-o", "test.bin")
        assert len(load()["sprites"]) == 1
        return load()["sprites"][0], said

    sprite, _ = link_case("copies.asm")
    assert (sprite["width"], sprite["players"], sprite["rules"]["copies"]) == (48, 2, "three-close")
    assert "missiles" in link_case("missile-part.asm")[1]
    sprite, _ = link_case("width-change.asm")
    assert {row[2] for row in sprite["frames"][0]["fields"][0][0]} == {1, 4}
    sprite, _ = link_case("follow-bob.asm")
    assert [frame["fields"][0][0][0][0] for frame in sprite["frames"]] == ["########"] * 2


def test_a_48_pixel_picture_is_one_sprite():
    cli("export", SOURCE / "data/examples/title.wyrm", "-o", "title.asm")
    cli("link", "title.asm", "-o", "moth.wyrm", "--frames", 30)
    title = json.loads((SOURCE / "data/examples/title.wyrm").read_text())["sprites"][0]
    found = load()["sprites"][0]
    assert found["kind"] == "wide"
    assert [row[0] for row in rows(load(), found["name"])] == \
        [row[0] for row in title["frames"][0]["fields"][0][0]]
    paint(found["name"], 2, "#." * 24)
    cli("write-back", "moth.wyrm")
    cli("link", "title.asm", "-o", "moth.wyrm", "--frames", 30)
    assert rows(load(), found["name"])[2][0] == "#." * 24


def test_cartridges():
    assemble(ROMS / "f4-indexed.asm", "f4.bin")
    cli("render", "f4.bin")
    assert Path("frame-00003.pgm").read_bytes()[-1] == 0x84
    Path("dpc.bin").write_bytes(b"DPC+" * 2 + bytes(32760))
    assert "DPC+ cartridge" in cli("render", "dpc.bin", status=1).stderr
    assert "DPC+ cartridge" in cli("link", "dpc.bin", "-o", "out.wyrm", status=1).stderr


main(globals())
