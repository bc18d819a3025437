"""No command destroys a file, and no option is ignored without a word."""

import os
import resource
import signal
import subprocess
from pathlib import Path

from command_line import CLI, DOLPHIN, SOURCE, cli, main

SWARM = SOURCE / "data/examples/swarm.wyrm"


def export(path, *options, status=0):
    return cli("export", DOLPHIN, "-o", path, *options, status=status).stderr


def tables():
    return cli("export", DOLPHIN, "-o", "-", "--format", "dasm").stdout


def export_with_room_for(size, path, killed):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if killed else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    return subprocess.run([CLI, "export", DOLPHIN, "-o", path], preexec_fn=limit, check=False,
                          capture_output=True, text=True)


def test_a_hand_written_file_is_kept_and_no_copy_is_replaced():
    games = {"game.asm.orig": b" lda #1\n; exported by Wyrm\n",
             "game.asm.2.orig": b"; caf\xe9\r\n",
             "game.asm.3.orig": " lda #3\n".encode("utf-16")}
    for copy, text in games.items():
        Path("game.asm").write_bytes(text)
        assert f"kept as {copy}" in export("game.asm")
        assert Path("game.asm").read_text() == tables()
    assert {name: Path(name).read_bytes() for name in games} == games

    Path("game.asm").write_text("mine")
    assert "kept as game.asm.4.orig" in export("game.asm", "--format", "rom")


def test_an_import_keeps_text_that_is_no_document():
    export("art.inc")
    Path("game.asm").write_text(" lda #1\n")
    assert "kept as game.asm.orig" in cli("import", "art.inc", "-o", "game.asm").stderr
    assert Path("game.asm.orig").read_text() == " lda #1\n"
    assert "kept" not in cli("import", "art.inc", "-o", "game.asm").stderr


def test_an_export_that_was_edited_is_kept():
    export("game.asm", "--format", "rom-source")
    text = Path("game.asm").read_bytes()
    Path("game.asm").write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))
    assert "kept" not in export("game.asm", "--format", "rom-source")
    Path("game.asm").write_bytes(text + b"; my game\n")
    assert "kept as game.asm.orig" in export("game.asm", "--format", "rom-source")
    assert Path("game.asm.orig").read_bytes() == text + b"; my game\n"


def test_wyrms_own_files_are_replaced_without_a_word():
    Path("out").touch()
    for document, *options in [
            *((DOLPHIN, "--format", each) for each in
              ["dasm", "ca65", "rom-source", "motion", "rom", "png", "gif"]),
            (SWARM, "--format", "rom-source"), (SWARM, "--format", "bb"),
            (DOLPHIN, "--format", "dasm")]:
        assert cli("export", document, "-o", "out", *options).stderr == "", options
    assert os.listdir() == ["out"]


def test_a_read_only_file_is_refused():
    Path("a.asm").write_text("mine")
    Path("a.asm").chmod(0o444)
    assert export("a.asm", status=1) == "a.asm: cannot be written: it is read-only\n"
    assert Path("a.asm").read_text() == "mine" and os.listdir() == ["a.asm"]


def test_modes_and_owners_are_kept():
    os.umask(0o022)
    export("a.asm")
    assert os.stat("a.asm").st_mode & 0o777 == 0o644
    if os.geteuid() == 0:
        os.chown("a.asm", 65534, 65534)
    for mode in [0o664, 0o600, 0o775]:
        Path("a.asm").chmod(mode)
        before = os.stat("a.asm")
        export("a.asm")
        after = os.stat("a.asm")
        assert (after.st_mode, after.st_uid, after.st_gid) == (
            before.st_mode, before.st_uid, before.st_gid)


def test_links_stay_links():
    os.mkdir("art")
    os.symlink("art/next.asm", "a.asm")
    os.symlink("new.asm", "art/next.asm")
    export("a.asm")
    assert Path("a.asm").is_symlink() and Path("art/new.asm").read_text() == tables()

    os.link("art/new.asm", "art/twin.asm")
    export("a.asm", "--format", "motion")
    assert Path("art/twin.asm").read_text() == cli(
        "export", DOLPHIN, "-o", "-", "--format", "motion").stdout
    assert sorted(os.listdir("art")) == ["new.asm", "next.asm", "twin.asm"]

    os.symlink("circle.asm", "circle.asm")
    export("circle.asm", status=1)
    assert Path("circle.asm").is_symlink()


def test_standard_output_by_name_is_appended_to():
    Path("log").write_text("earlier\n")
    for name in ["/dev/stdout", "/dev/fd/1"]:
        with open("log", "a") as log:
            subprocess.run([CLI, "export", DOLPHIN, "--format", "dasm", "-o", name], stdout=log,
                           check=True)
    assert Path("log").read_text() == "earlier\n" + 2 * tables() and os.listdir() == ["log"]
    assert cli("export", DOLPHIN, "--format", "dasm", "-o", "/dev/stdout").stdout == tables()


def test_a_full_disk_names_the_real_file_and_leaves_it_whole():
    Path("a.asm").write_text("mine")
    for names in [["a.asm"], ["a.asm", "twin.asm"]]:
        result = export_with_room_for(100, "a.asm", killed=False)
        assert result.stderr == "a.asm: cannot be written: File too large\n"
        assert Path("a.asm").read_text() == "mine" and sorted(os.listdir()) == names
        os.link("a.asm", "twin.asm" if len(names) == 1 else "triplet.asm")


def test_what_a_kill_leaves_goes_with_the_next_write():
    Path("a.asm").write_text("mine")
    assert export_with_room_for(100, "a.asm", killed=True).returncode == -signal.SIGXFSZ
    assert Path("a.asm").read_text() == "mine" and len(os.listdir()) == 2
    export("other.asm")
    assert sorted(os.listdir()) == ["a.asm", "other.asm"]


def test_many_writers_share_a_folder():
    runs = [subprocess.Popen([CLI, "export", DOLPHIN, "-o", f"{number % 3}.asm"])
            for number in range(12)]
    assert [run.wait() for run in runs] == [0] * 12
    assert [Path(name).read_text() for name in os.listdir()] == [tables()] * 3


def test_options_that_do_not_apply_get_a_warning():
    assert "--method is ignored" in export("a.bin", "--method", "fair")
    assert "--sprite is ignored" in export("a.asm", "--format", "motion", "--sprite", "dolphin")
    assert cli("export", SWARM, "-o", "a.bin", "--method", "fair").stderr == ""
    assert "--method is ignored" in cli("export", SWARM, "-o", "a.asm", "--method", "fair").stderr
    assert "--method is ignored" in cli("render", DOLPHIN, "--method", "fair").stderr
    assert "--method is ignored" in cli("play", DOLPHIN, "--method", "fair",
                                        "--stella", "true").stderr
    for option in ["--sprite", "--scene", "--method"]:
        assert f"{option} is ignored" in cli("render", "a.bin", option, "fair").stderr
    assert cli("render", "a.bin").stderr == ""


def test_play_finds_the_flatpak_and_puts_the_rom_where_it_can_see():
    home = Path(os.environ["HOME"])
    flatpak = home / "data/flatpak/exports/bin/io.github.stella_emu.Stella"
    flatpak.parent.mkdir(parents=True)
    flatpak.write_text('#!/bin/sh\nfor rom; do :; done\n[ -s "$rom" ] && echo "$rom" > played\n')
    flatpak.chmod(0o755)
    abandoned = home / ".cache/wyrm-play-killed"
    abandoned.mkdir(parents=True)
    (abandoned / "wyrm.bin").touch()
    os.utime(abandoned, (0, 0))

    cli("play", DOLPHIN, PATH=os.getcwd(), XDG_DATA_HOME=str(home / "data"), XDG_CACHE_HOME="")
    assert Path("played").read_text().startswith(f"{home}/.cache/")
    assert os.listdir(home / ".cache") == []


main(globals())
