"""Makes a small game from a seed, in a random style, and knows exactly which sprites it draws.

The labels say the opposite of what their tables are, and some tables are never drawn. Each sprite
has a band of the screen and a loop of its own. It may move down its band and be cut off at the top;
the rest of the band is then skipped, or shows a blank row of the table, or shows padding.
"""

import random
from dataclasses import dataclass, field

REGISTERS = """VSYNC=0 VBLANK=1 WSYNC=2 NUSIZ0=4 NUSIZ1=5 COLUP0=6 COLUP1=7 REFP0=$0B REFP1=$0C
RESP0=$10 GRP0=$1B GRP1=$1C HMP0=$20 HMP1=$21 VDELP0=$25 VDELP1=$26 HMOVE=$2A HMCLR=$2B INTIM=$284
T1024T=$297 TIM64T=$296 clock=$80 temp=$81 bitsAt=$82 colorsAt=$84 shiftsAt=$86 secondAt=$88
timers=$8A poses=$8E buffer=$A0""".split()
MISLEADING = ["Colors", "Sound", "Sine", "ScoreDigits", "Notes", "Palette", "Speeds", "Level"]
DECOYS = ["HeroGfx", "PlayerSprite", "DragonBitmap"]


@dataclass
class Sprite:
    """Tables are lists of frames, each with its top row first."""
    label: str
    player: int
    bits: list
    colors: list
    second: list | None
    shifts: list | None
    coloring: str
    top_first: bool
    scanlines: int
    width: int
    access: str
    delayed: bool
    turns: bool
    hold: int
    order: list
    x: int
    around: str

    @property
    def height(self):
        return len(self.bits[0])


@dataclass
class Game:
    sprites: list
    banked: bool
    included: bool
    spelling: str
    layout: str
    pictured: bool
    line_end: str
    decoys: list = field(default_factory=list)


def random_rows(rng, height):
    rows = [rng.randrange(1, 256) for _ in range(height)]
    if rng.random() < 0.3:
        rows[rng.randrange(1, height - 1)] = 0
    return rows


def random_sprite(rng, label, x):
    height, n_frames = rng.randint(5, 16), rng.randint(1, 4)
    coloring = rng.choice(["frames", "shared", "one"])
    access = rng.choice(["pointer", "words", "pointer", "index", "buffer", "mask"])
    is_pair = access in ("pointer", "words") and rng.random() < 0.3
    shifts = access in ("pointer", "words") and not is_pair and rng.random() < 0.4

    def colors():
        return [rng.randrange(1, 128) * 2 for _ in range(height)]

    shared = colors() if coloring == "shared" else [rng.randrange(1, 128) * 2] * height
    order = list(range(n_frames))
    if n_frames > 2 and rng.random() < 0.3:
        order += order[-2:0:-1]
    elif n_frames > 2 and rng.random() < 0.3:
        order.pop()
    return Sprite(
        label=label, player=0 if is_pair else rng.randrange(2),
        bits=[random_rows(rng, height) for _ in range(n_frames)],
        colors=[colors() if coloring == "frames" else shared for _ in range(n_frames)],
        second=[random_rows(rng, height) for _ in range(n_frames)] if is_pair else None,
        shifts=[[rng.randint(-2, 2) for _ in range(height)] for _ in range(n_frames)] if shifts
        else None,
        coloring=coloring, top_first=rng.random() < 0.5, scanlines=rng.choice([1, 1, 2]),
        width=rng.choice([1, 1, 2, 4]), access=access,
        delayed=not is_pair and rng.random() < 0.4,
        turns=not is_pair and not shifts and rng.random() < 0.4,
        hold=rng.randint(2, 9), order=order, x=x,
        around="nothing" if is_pair or shifts or access not in ("pointer", "words")
        else rng.choice(["skip", "blank", "padding"]))


def random_game(seed):
    rng = random.Random(seed)
    labels = rng.sample(MISLEADING, rng.randint(1, 3))
    return Game(
        sprites=[random_sprite(rng, label, rng.randint(45, 70)) for label in labels],
        banked=rng.random() < 0.3, included=rng.random() < 0.5,
        spelling=rng.choice(["binary", "hex", "lower", "decimal", "names"]),
        layout=rng.choice(["lines", "lines", "list", "macro", "hex"]),
        pictured=rng.random() < 0.5, line_end=rng.choice(["\n", "\r\n"]),
        decoys=[random_rows(rng, 8) for _ in DECOYS])


def picture(value, off="_"):
    return f"{value:08b}".replace("0", off).replace("1", "X")


def spell(game, value, is_art):
    return {"binary": f"%{value:08b}", "hex": f"${value:02X}", "lower": f"${value:02x}",
            "decimal": str(value), "names": "zz" + picture(value) if is_art else f"${value:02X}",
            }[game.spelling]


def table(game, label, values, is_art=False):
    operands = [spell(game, value, is_art) for value in values]
    if game.layout == "list":
        return [f"{label}\t.byte {', '.join(operands)} ; größer"]
    if game.layout == "hex":
        return [label, "\thex " + " ".join(f"{value:02X}" for value in values)]
    word = "ROW" if game.layout == "macro" else "dc.b"
    comments = [f" ; |{picture(value, '.')}|" if game.pictured and is_art else ""
                for value in values]
    return [f"{label}:"] + [f"\t{word} {text}{note}" for text, note in zip(operands, comments)]


def sprite_tables(game, sprite):
    def stored(rows):
        return [0] * (sprite.around == "blank") + (rows if sprite.top_first else rows[::-1])

    name, frames = sprite.label, range(len(sprite.bits))
    parts = {"": sprite.bits, "B": sprite.second,
             "Gfx": sprite.colors if sprite.coloring == "frames"
             else sprite.colors[:1] if sprite.coloring == "shared" else None,
             "Pic": sprite.shifts and [[-step % 16 * 16 for step in row] for row in sprite.shifts]}
    lines = ["\talign 256"]
    padding = ["\tds 26"] if sprite.around == "padding" else []
    for suffix, tables in parts.items():
        for i, rows in enumerate(tables or []):
            lines += padding if (suffix, i) == ("", 0) else []
            lines += table(game, f"{name}{suffix}{i}", stored(rows), suffix in ("", "B"))
            lines += padding if suffix == "" else []
    for suffix, tables in parts.items():
        labels = [f"[{name}{suffix}{i % len(tables)}-{16 * len(padding)}]"
                  for i in frames] if tables else []
        if labels and sprite.access == "words":
            lines += [f"{name}{suffix}At .word " + ", ".join(labels)]
        elif labels and (suffix or sprite.access != "index"):
            lines += [f"{name}{suffix}At .byte " + ", ".join("<" + label for label in labels)]
    lines += [f"{name}Order .byte " + ", ".join(map(str, sprite.order))]
    lines += [f"{name}Starts .byte " + ", ".join(str(i * sprite.height) for i in frames)]
    return lines


def point(sprite, suffix, pointer):
    at = f"{sprite.label}{suffix}At"
    if sprite.access == "words":
        return [f"lda {at},x", f"sta {pointer}", f"lda {at}+1,x", f"sta {pointer}+1"]
    return [f"lda {at},x", f"sta {pointer}", f"lda #>{sprite.label}{suffix}0", f"sta {pointer}+1"]


def prepare(sprite, number):
    name, player = sprite.label, sprite.player
    size = {1: 0, 2: 5, 4: 7}[sprite.width]
    code = [f"ldx poses+{number}", f"lda {name}Order,x"]
    code += ["asl", "tax"] if sprite.access == "words" else ["tax"]
    if sprite.access == "index":
        code += [f"lda {name}Starts,x", "clc", f"adc #<{name}0", "sta bitsAt", f"lda #>{name}0",
                 "sta bitsAt+1"]
    else:
        code += point(sprite, "", "bitsAt")
    code += point(sprite, "B", "secondAt") if sprite.second else []
    code += point(sprite, "Pic", "shiftsAt") if sprite.shifts else []
    code += point(sprite, "Gfx", "colorsAt") if sprite.coloring != "one" \
        else [f"lda #%{sprite.colors[0][0]:08b}", f"sta COLUP{player}"]
    if sprite.access == "buffer":
        code += [f"ldy #{sprite.height - 1}", ":.copy", "lda (bitsAt),y", "sta buffer,y", "dey",
                 "bpl .copy"]
    code += [f"lda #{size}", "sta NUSIZ0", "sta NUSIZ1", f"lda #{int(sprite.delayed)}",
             f"sta VDELP{player}"]
    code += ["lda clock", "lsr", "lsr", "lsr", "lsr"] if sprite.turns else ["lda #0"]
    code += [f"sta REFP{player}", "lda clock", "lsr", "lsr", "lsr", "lsr", "lsr", "clc",
             f"adc #{sprite.x}", "sta temp", f"ldx #{player}", "jsr Place"]
    if sprite.second:
        code += ["lda #$0E", "sta COLUP1", "lda #0", "sta REFP1", "sta VDELP1", "lda temp", "clc",
                 f"adc #{8 * sprite.width}", "ldx #1", "jsr Place"]
    return code


def move_down(sprite):
    """Sets temp to the first index of a band that is 14 rows higher than the sprite."""
    first = {"padding": (18, 13 + sprite.height)}.get(sprite.around, (2, sprite.height - 3))
    code = [f"lda #{14 + sprite.height}", "sta buffer", "lda clock", "lsr", "lsr", "lsr", "and #7"]
    if sprite.top_first:
        return code + ["eor #$FF", "sec", f"adc #{first[0]}", "sta temp"]
    return code + ["clc", f"adc #{first[1]}", "sta temp"]


def draw_moving(sprite):
    own, other = f"GRP{sprite.player}", f"GRP{1 - sprite.player}"
    code = move_down(sprite) + ["sta WSYNC", ":.row", "ldy temp"]
    code += {"skip": ["lda #0", f"cpy #{sprite.height}", "bcs .skip"],
             "blank": ["iny", f"cpy #{sprite.height + 1}", "bcc .in", "ldy #0", ":.in"],
             "padding": []}[sprite.around]
    code += ["lda (colorsAt),y", "tax"] if sprite.coloring != "one" else []
    code += ["lda (bitsAt),y", ":.skip"] + ([f"sta {own}", "lda #0"] if sprite.delayed else [])
    code += ["sta WSYNC", f"sta {other if sprite.delayed else own}"]
    code += [f"stx COLUP{sprite.player}"] if sprite.coloring != "one" else []
    code += ["sta WSYNC"] * (sprite.scanlines - 1)
    return code + ["inc temp" if sprite.top_first else "dec temp", "dec buffer", "bne .row"]


def draw(sprite):
    own, other = f"GRP{sprite.player}", f"GRP{1 - sprite.player}"
    code = [f"ldy #{0 if sprite.top_first else sprite.height - 1}", "sta WSYNC", ":.row"]
    code += ["lda (colorsAt),y", "tax"] if sprite.coloring != "one" else []
    code += ["lda (shiftsAt),y", "nop", f"sta HMP{sprite.player}"] if sprite.shifts else []
    code += {"buffer": ["lda buffer,y"], "mask": ["lda Mask,y", "and (bitsAt),y"]}.get(
        sprite.access, ["lda (bitsAt),y"])
    code += [f"sta {own}", "lda #0"] if sprite.delayed else []
    code += ["sta WSYNC"] + (["sta HMOVE"] if sprite.shifts else [])
    code += [f"sta {other if sprite.delayed else own}"]
    code += [f"stx COLUP{sprite.player}"] if sprite.coloring != "one" else []
    code += ["lda (secondAt),y", "sta GRP1"] if sprite.second else []
    code += ["nop"] * 6 if sprite.shifts and sprite.coloring == "one" else []
    code += ["sta WSYNC"] * (sprite.scanlines - 1)
    code += ["iny", f"cpy #{sprite.height}", "bne .row"] if sprite.top_first \
        else ["dey", "bpl .row"]
    return code


def animate(sprite, number):
    return [f"inc timers+{number}", f"lda timers+{number}", f"cmp #{sprite.hold}", "bcc .held",
            "ldx #0", f"stx timers+{number}", f"inc poses+{number}", f"lda poses+{number}",
            f"cmp #{len(sprite.order)}", "bcc .held", f"stx poses+{number}", ":.held"]


def program(game):
    code = [":Start", "cld", "ldx #0", "txa", ":Clear", "dex", "txs", "pha", "bne Clear",
            ":Frame", "lda #%1110", ":Sync", "sta WSYNC", "sta VSYNC", "lsr", "bne Sync",
            "lda #20", "sta T1024T", "inc clock", "ldx #24", ":Top", "sta WSYNC", "dex", "bne Top"]
    for number, sprite in enumerate(game.sprites):
        code += ["subroutine"] + prepare(sprite, number)
        code += draw(sprite) if sprite.around == "nothing" else draw_moving(sprite)
        code += ["lda #0", "sta WSYNC", "sta GRP0", "sta GRP1", "sta GRP0", "sta HMCLR"]
        code += animate(sprite, number)
    code += [":Wait", "lda INTIM", "bne Wait", "jmp Frame",
             "align 256", ":Place", "sta WSYNC", "sec", ":Divide", "sbc #15", "bcs Divide",
             "eor #7", "asl", "asl", "asl", "asl", "sta HMP0,x", "sta RESP0,x", "sta WSYNC",
             "sta HMOVE", "sta WSYNC", "sta HMCLR", "rts", ":Mask", "ds 16, $FF"]
    return [line[1:] if line.startswith(":") else "\t" + line for line in code]


def files_of(game):
    """The bytes of each file, by its name. The main one is game.asm."""
    art = ["\tmac ROW", "\t.byte {1}", "\tendm", "\tlist off"]
    for label, rows in zip(DECOYS, game.decoys):
        art += table(game, label, rows, True)
    for sprite in game.sprites:
        art += sprite_tables(game, sprite)
    names = [f"zz{picture(value)} = {value}" for value in range(256)]
    main = ["; Größe in Latin-1, $af", "\tprocessor 6502"]
    main += [register.replace("=", " = ") for register in REGISTERS]
    main += ['\tinclude "lib/names.h"'] if game.spelling == "names" else []
    end = ["\torg {}", "\trorg $FFE0", "Boot{}\tbit $1FF9", "\tjmp Start", "\tds 22",
           "\t.word $FFE0, $FFE0"]
    if game.banked:
        main += ["\torg $1000", "\trorg $F000"] + table(game, "OtherBank", game.decoys[0] * 4)
        main += "\n".join(end).format("$1FE0", 0).split("\n") + ["\torg $2000", "\trorg $F000"]
    else:
        main += ["\torg $2000", "\trorg $F000"]
    main += program(game) + (['\tinclude "art.inc"'] if game.included else art)
    main += "\n".join(end).format("$2FE0", 1).split("\n")
    files = {"game.asm": main, "art.inc": art if game.included else [], "lib/names.h": names}
    return {name: "".join(line + game.line_end for line in lines).encode("latin-1")
            for name, lines in files.items()}
