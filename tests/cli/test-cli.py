"""Runs wyrm-cli as a user does."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

from command_line import CLI, DOLPHIN, DRAGON, SOURCE, Skip, cli, edited_dolphin, main


def need_stella():
    """Stella 6.7, whose frames the oracle can read."""
    if not shutil.which("stella") or "6.7" not in subprocess.run(
            ["stella", "-help"], capture_output=True, text=True, check=False).stdout[:200]:
        raise Skip("it needs Stella 6.7")


def script(name, body):
    Path(name).write_text("#!/bin/sh\n" + body + "\n")
    Path(name).chmod(0o755)
    return str(Path(name).resolve())


def test_help_and_version():
    assert cli("--version").stdout.startswith("wyrm-cli 0.")
    for command in ["export", "render", "check", "play", "bench"]:
        assert f"  {command} " in cli("--help").stdout
        assert f"wyrm-cli {command} [OPTION" in cli(command, "--help").stdout


def test_bad_usage_is_status_2():
    for line in [[], ["paint"], ["export"], ["export", DRAGON], ["export", DRAGON, "-o", "a.xyz"],
                 ["export", DRAGON, DRAGON, "-o", "a.bin"], ["check", DRAGON, "--wrong"],
                 ["export", "missing.wyrm", "-o", "a.bin", "--tv", "hd"],
                 ["export", DRAGON, "-o", "a.bin", "--format", "jpeg"],
                 ["export", DRAGON, "-o", "a.bin", "--layout", "order=top"],
                 *(["export", DRAGON, "-o", "a.asm", "--layout", layout] for layout in
                   ["rows=top", "order=up", "pad_above=33", "prefix=1", "order=top,preset=plain"]),
                 ["play", DRAGON, "--sprite", "a", "--scene", "b"],
                 ["render", DRAGON, "--first", "0"], ["render", DRAGON, "--hold", "joy2-up"],
                 ["bench", "a.bin", "--frames", "many"]]:
        assert cli(*line, status=2).stdout == ""
    assert os.listdir() == []


def test_layout_option_acts_as_the_document_does():
    layout = {"order": "top", "pad_below": 2, "checks": True, "prefix": "gfx"}
    cli("export", edited_dolphin(lambda document, _: document.update(layout=layout)), "-o", "a.asm")
    cli("export", DOLPHIN, "-o", "b.asm", "--layout",
        "Order=TOP, pad_below=2,checks=true,prefix=gfx")
    assert Path("a.asm").read_text() == Path("b.asm").read_text()


def test_export_writes_each_format():
    cli("export", DRAGON, "-o", "é 'a'.BIN", "--tv", "PAL", LC_ALL="C")
    cli("export", DRAGON, "-o", "rom.asm", "--tv", "pal", "--format", "rom-source")
    subprocess.run(["dasm", "rom.asm", "-f3", "-oassembled"], check=True, capture_output=True)
    assert Path("assembled").read_bytes() == Path("é 'a'.BIN").read_bytes()
    cli("export", DRAGON, "-o", "strip.png")
    assert Path("strip.png").read_bytes().startswith(b"\x89PNG")
    cli("export", DRAGON, "-o", "tables.asm")
    assert cli("export", DRAGON, "-o", "-", "--format", "dasm").stdout == \
        Path("tables.asm").read_text()


def test_no_option_of_an_export_is_lost():
    cli("export", DOLPHIN, "-oa.asm", "--layout", "order=top", "--layout", "numbers=hex")
    assert all(setting in Path("a.asm").read_text() for setting in ["order=top", "numbers=hex"])
    assert "--sprite" in cli("export", SOURCE / "data/examples/swarm.wyrm", "-o", "a.asm",
                             "--clip", "main", status=2).stderr


def test_a_failed_export_keeps_the_old_file():
    Path("old.bin").write_text("old")
    Path("cut.wyrm").write_text("".join(DRAGON.read_text().splitlines(True)[:30]).rstrip())
    for line, start in [(["cut.wyrm"], "cut.wyrm:30: "), (["none.wyrm"], "none.wyrm: "),
                        ([DRAGON, "--sprite", "é"], f'{DRAGON}: no sprite is named “é”')]:
        assert cli("export", *line, "-o", "old.bin", status=1).stderr.startswith(start)
    assert Path("old.bin").read_text() == "old"
    assert cli("export", DRAGON, "-o", "no/a.bin", status=1).stderr == \
        "no/a.bin: cannot be written: its folder does not exist\n"
    shutil.copy(DRAGON, "mine.wyrm")
    cli("export", "mine.wyrm", "-o", "./mine.wyrm", "--format", "rom", status=2)
    assert Path("mine.wyrm").read_bytes() == DRAGON.read_bytes()


def take_frames():
    frames = {str(path): path.read_bytes() for path in Path().rglob("*.pgm")}
    for name in frames:
        os.remove(name)
    return frames


def test_render_equals_stella_frames():
    need_stella()
    for tv, options in [
            ("ntsc", []),
            ("pal", ["--first", "5", "--count", "20", "--ram", "--out", "./a//b/", "--hold",
                     "joy0-left", "--hold", "left-a"]),
            ("secam", ["--count", "3", "--hold", "select", "--bankswitch", "auto"])]:
        cli("export", DRAGON, "-o", "rom.bin", "--tv", tv)
        lines = subprocess.run(
            [sys.executable, SOURCE / "tests/oracle/stella-frames", "rom.bin", "--tv", tv,
             *options], check=True, capture_output=True, text=True).stdout
        frames = take_frames()
        assert frames
        for file in ["rom.bin", DRAGON]:
            assert cli("render", file, "--tv", tv, *options).stdout == lines
            assert take_frames() == frames


def test_bad_roms_get_a_message():
    for contents, words in [(b"", "empty"), (bytes(5000), "5000 bytes"),
                            (bytes(65536), "not supported"),
                            (b"\x02" * 4092 + b"\x00\xf0" * 2, "jams")]:
        Path("bad.bin").write_bytes(contents)
        for command in ["render", "bench"]:
            said = cli(command, "bad.bin", status=1).stderr
            assert said.startswith("bad.bin: ") and words in said, said


def test_bench_reports_a_rate():
    cli("export", DRAGON, "-o", "rom.bin")
    line = cli("bench", "rom.bin", "--frames", 200).stdout
    figures = dict(word.split("=") for word in line.split())
    assert figures["frames"] == "200"
    assert abs(float(figures["fps"]) * float(figures["seconds"]) - 200) < 10


def keep_first_frame(document, sprite):
    sprite["frames"] = sprite["frames"][:1]
    sprite["clips"] = sprite["clips"][:1]
    sprite["clips"][0]["steps"] = sprite["clips"][0]["steps"][:1]


def test_check_passes_a_sound_sprite():
    file = edited_dolphin(keep_first_frame)
    assert cli("check", file).stdout.startswith(f"{file}: All 640 pictures match")
    assert json.loads(cli("check", file, "--json", "--tv", "pal").stdout) == {
        "ok": True, "tv": "pal", "pictures": 640, "failures": [], "warnings": []}


def test_check_fails_a_frame_that_cannot_be_mirrored():
    def change(document, sprite):
        keep_first_frame(document, sprite)
        for y, row in enumerate(sprite["frames"][0]["fields"][0][0]):
            row[:3] = ["########", 0, 2] if y > 0 else ["########", 0, 1]

    file = edited_dolphin(change)
    report = json.loads(cli("check", file, "--json", status=1).stdout)
    assert not report["ok"] and [each["kind"] for each in report["failures"]] == ["link"]
    assert cli("check", file, status=1).stderr.startswith(f"{file}: ")


def test_play_passes_the_flags_and_cleans_up():
    os.mkdir('tmp "é"')
    stella = script("my 'stélla'", 'printf "%s\\n" "$@" > flags; for a; do :; done; cp "$a" played')

    def second_field(document, sprite):
        for frame in sprite["frames"]:
            frame["fields"] *= 2
        sprite["fields"] = 2

    for file, phosphor in [(DOLPHIN, ["NO"]),
                           (edited_dolphin(second_field), ["YES", "-ppblend", "50"])]:
        cli("play", file, "--tv", "pal60", "--stella", stella,
            XDG_CACHE_HOME=os.path.abspath('tmp "é"'))
        *flags, rom = Path("flags").read_text().splitlines()
        assert flags == ["-format", "PAL60", "-bs", "4K", "-bc", "JOYSTICK", "-pp", *phosphor]
        assert 'tmp "é"' in rom and os.listdir('tmp "é"') == []
        cli("export", file, "--tv", "pal60", "-o", "exported.bin")
        assert Path("played").read_bytes() == Path("exported.bin").read_bytes()

    cli("play", DOLPHIN, WYRM_STELLA=f'"{stella}" first $HOME')
    assert Path("flags").read_text().startswith("first\n$HOME\n-format\nNTSC\n")


def test_play_says_what_went_wrong():
    said = cli("play", DRAGON, status=1, PATH=os.getcwd()).stderr
    assert "could not be started" in said and "stella -format NTSC" in said
    said = cli("play", DRAGON, "--stella", script("bad", "echo ouch >&2; exit 3"), status=1).stderr
    assert "status 3" in said and said.endswith("\nouch\n")


def test_play_notices_when_the_real_stella_gives_up():
    need_stella()
    emptier = script("emptier", 'for a; do :; done; : > "$a"; exec stella "$@"')
    said = cli("play", DRAGON, "--stella", emptier, status=1, SDL_VIDEODRIVER="dummy",
               SDL_AUDIODRIVER="dummy").stderr
    assert "without playing" in said and "ERROR: Zero-byte file" in said


def test_play_cleans_up_when_interrupted():
    os.mkdir("tmp")
    play = subprocess.Popen(
        [CLI, "play", DRAGON, "--stella", script("slow", ": > started; exec sleep 60")],
        env=os.environ | {"XDG_CACHE_HOME": os.path.abspath("tmp")})
    while not Path("started").exists():
        assert play.poll() is None
        time.sleep(0.01)
    play.send_signal(signal.SIGTERM)
    assert play.wait(30) == 0 and os.listdir("tmp") == []


def test_a_scene_becomes_a_gif():
    raid = SOURCE / "data/examples/dragon-raid.wyrm"
    cli("export", raid, "--scene", "night raid", "-o", "lab.gif", "--scale", 1, "--frames", 8)
    cli("render", raid, "--gif", "rom.gif", "--scale", 1, "--first", 2, "--count", 8)
    assert Path("lab.gif").read_bytes() == Path("rom.gif").read_bytes()
    cli("export", raid, "-o", "first.gif")
    cli("export", raid, "-o", "dragon.gif", "--sprite", "dragon")
    assert Path("first.gif").read_bytes() == Path("dragon.gif").read_bytes()
    cli("export", raid, "-o", "a.gif", "--frames", 8, status=2)
    cli("render", raid, "--scale", 2, status=2)
    assert "smaller scale" in cli("render", raid, "--gif", "a.gif", "--scale", 16, status=1).stderr


def test_flicker_reproduces_the_published_run():
    tops = "3,4,5,6,10,12,14,16,18,20,23,26,30,34,38,42,46"
    table = ["AFKNQ BGLO", "CHLO DIMP", "AFKNQ EJMP", "BGKNQ CHLO", "DIMP EJNQ"]
    expected = [sorted(ord(name) - ord("A") for name in row if name != " ") for row in table]
    for source in (["--tops", tops, "--height", 8, "--gap", 1, "--method", "repossess"],
                   [SOURCE / "data/examples/seventeen.wyrm"]):
        report = json.loads(cli("flicker", *source, "--frames", 10, "--json").stdout)
        assert report["frames"] == 2 * expected
        assert report["objects"][0]["share"] == 0.4
        assert report["objects"][0]["longest_absence"] == 2


def test_flicker_warns_of_a_starved_object():
    text = cli("flicker", "--tops", "3,30,31,32,33,34", "--gap", 1, "--method", "repossess").stdout
    assert "Object 5 never appears." in text and "Scanlines 32–40 cause" in text
    cli("flicker", status=2)
    cli("flicker", "--tops", "3,x", status=2)
    assert "no scenes" in cli("flicker", DRAGON, status=1).stderr


def test_flicker_says_whose_fields_are_slowed():
    document = json.loads((SOURCE / "tests/released/version-1.wyrm").read_text())
    ghost = document["scenes"][0]["objects"][0] | {"sprite": 8}
    for count, warned in (1, False), (2, True), (3, False):
        document["scenes"][0]["objects"] = [ghost] * count
        Path("ghosts.wyrm").write_text(json.dumps(document))
        assert ("0, 1 change field more" in cli("flicker", "ghosts.wyrm").stdout) == warned


def test_flicker_leads_with_the_move_that_helps():
    first = cli("flicker", "--tops", "50,50,52,150").stdout.splitlines()[0]
    assert first == ("Flicker affects 3 of the 4 objects, and object 0 is missing from 33% of the "
                     "frames; moving object 0 up by 16 scanlines would help most."), first
    assert cli("flicker", "--tops", "34,50,52,150").stdout.startswith("Nothing flickers")
    assert "“fair” would help" in cli("flicker", "--tops", "0,50,100", "--method", "rotate").stdout


def test_flicker_counts_the_cells_of_a_sprite():
    def two_fields(document, sprite):
        sprite |= {"width": 16, "height": 2, "origin": [0, 0], "fields": 2, "frames": [
            {"id": 1, "fields": [[[["####....", 0, 2, 1], ["#.......", 0, 2, 1]]],
                                 [[["..####..", 0, 2, 1], ["#.......", 0, 2, 2]]]]}]}
        sprite["clips"][0]["steps"] = [{"frame": 1, "hold": 2}]

    path = edited_dolphin(two_fields)
    for tv, hz in ("ntsc", 30), ("pal", 25):
        report = json.loads(
            cli("flicker", path, "--sprite", "dolphin", "--tv", tv, "--json").stdout)
        assert report == {"hz": report["hz"], "pictures": [{"lit": 14, "flickering": 10}]}
        assert round(report["hz"]) == hz
    steady = json.loads(cli("flicker", DRAGON, "--sprite", "dragon", "--json").stdout)
    assert [each["flickering"] for each in steady["pictures"]] == 20 * [0]
    assert "Highest Contrast" in cli("flicker", path, "--sprite", "dolphin").stdout
    cli("flicker", path, "--sprite", "whale", status=1)
    cli("flicker", path, "--sprite", "dolphin", "--gap", 3, status=2)


main(globals())
