"""Tables for a game that has its own kernel, judged by the bytes that dasm, ca65 and cc give."""

import json
import re
import subprocess
from pathlib import Path

from command_line import DRAGON, SOURCE, cli, main

KITE = """Kite0
    .byte %00000000,%00011000,%00111100,%01111110,%00111100,%00011000
Kite1
    .byte %00000000,%00001000,%00011100,%00111110,%00011100,%00001000
KiteColors
    .byte $0E,$44,$46,$48,$4A,$4C
"""
KITE_BITS = bytes.fromhex("00183C7E3C18 00081C3E1C08")
KITE_COLORS = bytes.fromhex("0E4446484A4C")
EEL = """Eel0
    .byte %11110000,%11110000,%11110000
Eel1
    .byte %11110000,%11110000,%11110000
EelMove0
    .byte $00,$F0,$F0
EelMove1
    .byte $C0,$F0,$F0
"""


def assemble(text):
    """Returns the bytes and the symbols."""
    Path("game.asm").write_text(f" processor 6502\n ORG $1000\n{text}\n")
    run = subprocess.run(["dasm", "game.asm", "-f3", "-ogame.bin", "-sgame.sym"], text=True,
                         capture_output=True)
    assert run.returncode == 0, run.stdout
    symbols = re.findall(r"^(\w+) +([0-9a-f]+)", Path("game.sym").read_text(), re.M)
    return Path("game.bin").read_bytes(), {name: int(value, 16) for name, value in symbols}


def export(document, layout, *options, **checks):
    return cli("export", document, "-o", "-", "--format", "dasm", "--layout", layout, *options,
               **checks)


def imported(text, *options):
    Path("art.asm").write_text(text)
    cli("import", "art.asm", "-o", "art.wyrm", *options)
    return "art.wyrm"


def test_bare_is_all_bitmaps_and_then_all_colours():
    kite = imported(KITE, "--label", "Kite")
    assert assemble(export(kite, "preset=bare").stdout)[0] == KITE_BITS + 2 * KITE_COLORS


def test_a_game_gets_its_own_labels_back():
    kite = imported(KITE, "--label", "Kite")
    layout = "preset=bare,packing=share,labels={sprite}{frame},color_labels={sprite}Colors"
    image, symbols = assemble(export(kite, layout).stdout)
    original, places = assemble(KITE)
    assert image == original
    assert all(symbols[label] == places[label] for label in ("Kite0", "Kite1", "KiteColors"))


def test_a_label_for_two_tables_is_refused():
    kite = imported(KITE, "--label", "Kite")
    assert "Kite_Frame1_P0Bits the label Art" in export(kite, "labels=Art", status=1).stderr
    assert assemble(export(kite, "preset=bare,labels=Art").stdout)[1]["Art"] == 0x1000
    assert "{frame}" in export(kite, "labels={frame}", status=2).stderr


def test_the_top_shift_leads_from_a_fixed_start():
    eel = imported(EEL, "--label", "Eel", "--shifts", "EelMove", "--order", "top")
    image, symbols = assemble(export(eel, "preset=bare,order=top,colors=none").stdout)
    assert image == assemble(EEL)[0] and "Eel_P0StartRight_ALL" in symbols


def test_a_start_that_cannot_reach():
    eel = imported(EEL, "--label", "Eel", "--shifts", "EelMove", "--order", "top")
    assert "frame 2" in export(eel, "start=fixed,shift_row=next", status=1).stderr
    run = export(eel, "preset=bare,shift_row=next")
    symbols = assemble(run.stdout)[1]
    assert "No one start" in run.stderr
    assert (symbols["Eel_P0StartRight_1"] - symbols["Eel_P0StartRight_0"]) % 256 == 4


def test_bare_dragon_has_six_tables_a_frame_and_nothing_else():
    image, symbols = assemble(export(DRAGON, "preset=bare").stdout)
    roles = "P0Bits P1Bits P0Color P1Color P0ShiftRight P1ShiftRight".split()
    labels = [f"Dragon_Frame{frame}_{role}" for role in roles for frame in range(20)]
    assert [symbols[label] for label in labels] == list(range(0x1000, 0x1000 + len(image), 44))


def test_the_layout_is_saved_with_its_changes():
    document = json.loads(DRAGON.read_text())
    document["layout"] = {"preset": "bare", "facings": "all", "labels": "{table}{player}{facing}"}
    Path("saved.wyrm").write_text(json.dumps(document))
    text = cli("export", "saved.wyrm", "-o", "-", "--format", "dasm").stdout
    assert "facings=all" in text and "\nShift1Left\n" in text and "Lo\n" not in text


def test_a_plain_sprite_is_a_page_that_reads_frame_by_frame():
    frames = "".join(f"Knight{n}\n" + "".join(f" .byte %{(n + 1) * 16 + y:08b}\n" for y in range(8))
                     for n in range(4))
    knight = imported(frames + "KnightColors\n .byte $0E,$0E,$44,$44,$44,$1A,$1A,$0E\n",
                      "--rules", "shifts=none,widths=one,player=1")
    text = cli("export", knight, "-o", "-", "--format", "dasm").stdout
    assert len(text.splitlines()) < 100 and "Shift" not in text and "P0" not in text
    whole_frames = re.findall(r"^Knight_Frame(\d)_P1Bits\n(?: +\.byte %.*\n){8}", text, re.M)
    assert whole_frames == list("0123")


def test_tables_that_no_bank_holds_get_a_warning():
    assert "split=clip" in export(DRAGON, "packing=overlap").stderr
    assert export(DRAGON, "preset=bare,colors=none").stderr == ""


def test_each_bank_of_a_split_fits():
    registers = (SOURCE / "export/6502/hardware.asm").read_text()
    for layout, room in (("split=clip", 4084), ("split=frame", 4084),
                         ("split=frame,preset=shifted,bank_reserve=2000", 2084)):
        run = export(DRAGON, layout)
        Path("dragon.asm").write_text(run.stdout)
        stated = [int(size) for size in re.findall(r"; bank \d+: (\d+) bytes", run.stdout)]
        game = registers + "".join(f"Dragon_Part{n + 1}_RAM = $80\n" for n in range(len(stated)))
        for bank in range(len(stated)):
            game += (f" ORG {0x1000 * (bank + 1)}\n RORG $F000\nWYRM_BANK SET {bank}\n"
                     f' include "dragon.asm"\nEnd{bank}\n')
        symbols = assemble(game)[1]
        assert [symbols[f"End{bank}"] - 0xF000 for bank in range(len(stated))] == stated
        assert len(stated) > 1 and max(stated) <= room and run.stderr == ""
        assert symbols["Dragon_Part2_BANK"] == 1
    assert "clip “fly” alone" in export(DRAGON, "split=clip,bank_reserve=2000", status=1).stderr


def test_ca65_takes_a_split_file_once_for_each_bank():
    cli("export", DRAGON, "-o", "dragon.s", "--layout", "split=frame")
    Path("game.s").write_text("".join(f'WYRM_BANK .set {bank}\n .segment "BANK{bank}"\n'
                                      f' .include "dragon.s"\n' for bank in range(2)))
    subprocess.run(["ca65", "game.s"], check=True)


def test_c_arrays_hold_what_dasm_assembles():
    for document, word, role in ((DRAGON, "Dragon", "P1ShiftRight"), (DRAGON, "Dragon", "P0Color"),
                                 (SOURCE / "data/examples/castle.wyrm", "Castle", "Background")):
        for layout in "packing=share", "preset=bare":
            image, symbols = assemble("WYRM_TV = 1\n" + export(document, layout).stdout)
            label = f"{word}_Frame1_{role}"
            cli("export", document, "-o", "art.c", "--layout", layout)
            Path("main.c").write_text(f'#include <stdio.h>\n#include "art.c"\nint main (void) {{'
                                      f" fwrite ({label}, 1, {word}_HEIGHT, stdout); }}\n")
            subprocess.run("cc -Wall -Werror -DWYRM_TV=1 main.c -o main".split(), check=True)
            table = image[symbols[label] - 0x1000:][:symbols[f"{word}_HEIGHT"]]
            assert subprocess.check_output("./main") == table


main(globals())
