"""Links seeded games, edits them at random, writes them back, and asks dasm and Stella.

WYRM_GAMES is the number of games, and WYRM_FIRST_GAME the first seed.
"""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

from command_line import SOURCE, cli, main
from generated_game import files_of, random_game

FIRST = int(os.environ.get("WYRM_FIRST_GAME", "0"))
N_GAMES = int(os.environ.get("WYRM_GAMES", "24"))
STELLA_EVERY = 4


def bits_of(row):
    return int(row[0].replace(".", "0").replace("#", "1"), 2)


def text_of(bits):
    return f"{bits:08b}".replace("0", ".").replace("1", "#")


def check_sprite(document, found, sprite):
    colors = {swatch["id"]: int(swatch["ntsc"][1:], 16) for swatch in document["swatches"]}
    frames = [frame["fields"][0] for frame in found["frames"]]
    rules = found.get("rules", {})
    assert [[bits_of(row) for row in frame[0]] for frame in frames] == sprite.bits
    assert ([[bits_of(row) for row in frame[1]] for frame in frames] if found["players"] == 2
            else None) == sprite.second
    assert [[colors[row[3]] for row in frame[0]] for frame in frames] == sprite.colors
    assert (found["pixel_width"], found["row_scanlines"], rules.get("player", 0)) == \
        (sprite.width, sprite.scanlines, sprite.player)
    assert rules.get("colors", "rows") == ("player" if sprite.coloring == "one" else "rows")
    assert rules.get("shifts", "rows") == ("rows" if sprite.shifts else "none")
    for frame, shifts in zip(frames, sprite.shifts or []):
        assert [below[1] - above[1] for above, below in zip(frame[0], frame[0][1:])] == shifts[1:]
    if sprite.second:
        assert frames[0][1][0][1] - frames[0][0][0][1] == 8 * sprite.width
    if len(sprite.order) > 1:
        steps = [(step["frame"] - 1, step["hold"]) for step in found["clips"][0]["steps"]]
        wanted = [(frame, sprite.hold) for frame in sprite.order]
        assert steps == wanted, (steps, wanted)


def edit(rng, document, found, sprite):
    """Makes the same change to the document and to the game's own description."""
    index = rng.choice(sprite.order)
    players = found["frames"][index]["fields"][0]
    for player, table in enumerate([sprite.bits, sprite.second][:len(players)]):
        for y in rng.sample(range(sprite.height), 3):
            table[index][y] = rng.randrange(1, 256)
            players[player][y][0] = text_of(table[index][y])

    color = rng.randrange(1, 128) * 2
    swatch = {"id": max(each["id"] for each in document["swatches"]) + 1, "name": "new",
              "ntsc": f"${color:02X}", "pal": "$00", "secam": "$00"}
    document["swatches"].append(swatch)
    lit = [y for y in range(sprite.height) if sprite.bits[index][y]]
    for y in range(sprite.height) if sprite.coloring == "one" else [rng.choice(lit)]:
        sprite.colors[index][y] = color
        players[0][y][3] = swatch["id"]

    if sprite.shifts and players[0][-1][1] != players[0][-2][1]:
        sprite.shifts[index][-1] = 0
        players[0][-1][1] = players[0][-2][1]
    return index


def shows(screen, sprite, index):
    """Whether a frame of Stella's has the sprite's first player somewhere, facing either way."""
    lefts = [sum(sprite.shifts[index][1:y + 1]) if sprite.shifts else 0
             for y in range(sprite.height)]
    for way in (1, -1):
        rows = [bytes(color * (pixel == "#") for pixel in text_of(bits)[::way]
                      for _ in range(sprite.width))
                for bits, color in zip(sprite.bits[index], sprite.colors[index])]
        at = screen.find(rows[0])
        while at >= 0:
            if all(screen[at + 160 * line + lefts[line // sprite.scanlines]:].startswith(
                    rows[line // sprite.scanlines])
                   for line in range(len(rows) * sprite.scanlines)):
                return True
            at = screen.find(rows[0], at + 1)
    return False


def check_in_stella(game, edited):
    subprocess.run(["dasm", "game.asm", "-f3", "-ogame.bin"], check=True, capture_output=True)
    subprocess.run([sys.executable, SOURCE / "tests/oracle/stella-frames", "game.bin", "--count",
                    "60", "--bankswitch", "F8" if game.banked else "4K", "--out", "frames"],
                   check=True, capture_output=True)
    screens = [path.read_bytes() for path in Path("frames").iterdir()]
    for sprite, index in zip(game.sprites, edited):
        assert any(shows(screen, sprite, index) for screen in screens), sprite.label


def check_game(seed):
    game = random_game(seed)
    Path("lib").mkdir()
    for name, contents in files_of(game).items():
        Path(name).write_bytes(contents)
    cli("link", "game.asm", "-o", "game.wyrm", "--frames", 300)
    document = json.loads(Path("game.wyrm").read_text())
    found = {sprite["name"]: sprite for sprite in document["sprites"]}
    assert sorted(found) == sorted(sprite.label + "0" for sprite in game.sprites), list(found)
    for sprite in game.sprites:
        check_sprite(document, found[sprite.label + "0"], sprite)

    rng = random.Random(seed)
    edited = [edit(rng, document, found[sprite.label + "0"], sprite) for sprite in game.sprites]
    Path("game.wyrm").write_text(json.dumps(document))
    cli("write-back", "game.wyrm")
    for name, contents in files_of(game).items():
        written = Path(name).read_bytes()
        assert written == contents, set(written.split(b"\n")) ^ set(contents.split(b"\n"))
    if seed % STELLA_EVERY == 0 and shutil.which("stella"):
        check_in_stella(game, edited)


def make_test(seed):
    def test():
        check_game(seed)

    test.__name__ = f"test_game_{seed}"
    return test


main({f"test_game_{seed}": make_test(seed) for seed in range(FIRST, FIRST + N_GAMES)})
