"""What "wyrm-cli import" makes of ordinary pictures with few options or none."""

import json
import random
import subprocess
import unittest
from pathlib import Path

import pictures
from importing import CLI, Case
from pictures import png

CASES = Path(__file__).resolve().parent / "cases"
BUG = [["..####..", "$48"], [".######.", "$48"], ["##.##.##", "$1A"], ["########", "$1A"],
       [".#....#.", "$88"], ["#......#", "$88"]]


def enlarged(rows, across, down):
    return ["".join(letter * across for letter in row) for row in rows for _ in range(down)]


class Cases(Case):
    def load(self, name, *options):
        """Imports a file of cases/, which must lose no cell, and returns the number of frames."""
        result = subprocess.run([CLI, "import", name, "-o", Path("out.wyrm").resolve(), *options],
                                cwd=CASES, text=True, capture_output=True, check=True)
        self.said = result.stderr
        self.assertIn("cells lost: 0 of", result.stdout)
        self.document = json.loads(Path("out.wyrm").read_text())
        self.sprite = self.document["sprites"][0]
        return len(self.sprite["frames"])

    def rows(self):
        colors = {swatch["id"]: swatch["ntsc"] for swatch in self.document["swatches"]}
        return [[row[0], colors[row[3]]] for row in self.sprite["frames"][0]["fields"][0][0]]

    def test_the_bug_is_one_plain_player_in_every_form(self):
        for n_frames, *arguments in [
                (1, "bug8x6.png"), (1, "bug_x8.png"), (1, "bug_x8.png", "--scale", "1/8"),
                (3, "magenta.png", "--frame-size", "8x6"),
                (3, "magenta.bmp", "--frame-size", "8x6"),
                (6, "gap2x1.png", "--frame-size", "8x6", "--gap", "2x1"),
                (3, "walk0.png", "walk1.png", "walk2.png"), (3, "anim.png")]:
            with self.subTest(arguments):
                self.assertEqual(self.load(*arguments), n_frames)
                self.assertEqual(self.rows(), BUG)
                self.assertEqual([self.sprite[key] for key in ("players", "pixel_width", "width")],
                                 [1, 1, 8])
                self.assertEqual(self.sprite["rules"]["shifts"], "none")
                self.assertEqual(self.steps("hold"), [6] * n_frames)
                self.assertIn("--players 2 --width 2 undoes", self.said)

    def test_a_title_is_a_48_pixel_picture(self):
        self.load("title48.png")
        self.assertEqual(self.sprite["kind"], "wide")
        self.assertEqual(pictures.shown("out.wyrm")[1][0], ".ww" * 16)

    def test_tags_follow_the_frames_that_were_exported(self):
        for name, n_frames, clips in [
                ("one-tag", 4, {"walk": [1, 2, 3, 4]}),
                ("ignore-empty", 5, {"idle": [1, 2], "walk": [3, 4, 5]}),
                ("ignore-empty-silent", 5, {"idle": [1], "walk": [2, 3, 4],
                                            "all": [1, 2, 3, 4, 5]}),
                ("split-layers", 2, {"idle": [1, 2]}), ("repeat2", 2, {"hit": [1, 2, 1, 2]})]:
            self.assertEqual(self.load(f"{name}.json"), n_frames)
            self.assertEqual({clip["name"]: self.steps(clip=n)
                              for n, clip in enumerate(self.sprite["clips"])}, clips)
        self.assertEqual(self.sprite["clips"][0]["mode"], "once")

    def test_a_palette_keeps_colors_apart(self):
        self.load("classic-palette.png")
        self.assertIn("#E08888 and #FCB4B4 merge into $4E", self.said)
        subprocess.run([CLI, "export", "out.wyrm", "-o", "own.gpl"], check=True)
        colors = [line.split("\t")[0] for line in Path("own.gpl").read_text().splitlines()[4:]]
        drawn = {0x08: "176 176 176", 0x0A: "200 200 200", 0x4A: "224 136 136", 0x4E: "252 180 180"}
        for value, color in drawn.items():
            colors[value // 2] = color
        hues_first = [colors[i % 16 * 8 + i // 16] for i in range(128)]
        for order in colors, hues_first + ["0 0 0"] * 128, sum(zip(colors, colors), ()):
            Path("in.gpl").write_bytes("\r\n".join(
                ["\ufeffGIMP Palette", "#", "", *(f"{each}\tUntitled" for each in order)]).encode())
            self.load("classic-palette.png", "--palette", Path("in.gpl").resolve())
            self.assertEqual([swatch["ntsc"] for swatch in self.document["swatches"]],
                             [f"${value:02X}" for value in drawn])
            self.assertNotIn("merge", self.said)


class Colors(Case):
    def value(self, rgb, *options):
        self.run_import(pictures.png_of_lines(2, 1, [bytes.fromhex(rgb + "FF") * 2]), *options)
        return json.loads(Path("out.wyrm").read_text())["swatches"][0]

    def test_a_tint_keeps_its_hue(self):
        self.assertIn(self.value("FCBCB0")["ntsc"], ["$3E", "$4E"])
        self.assertEqual(self.value("D8D0D0")["ntsc"], "$0C")

    def test_a_color_can_be_remapped(self):
        self.assertEqual(self.value("FCBCB0", "--remap", "#fcbcb0=$5C")["ntsc"], "$5C")

    def test_an_exported_palette_says_its_standard_and_values(self):
        self.value("FFFFFF")
        for _ in range(2):
            subprocess.run([CLI, "export", "out.wyrm", "--tv", "pal", "-o", "p.gpl"], check=True)
        self.assertFalse(Path("p.gpl.orig").exists())
        lines = Path("p.gpl").read_text().splitlines()
        Path("p.gpl").write_text("\n".join(lines[:4] + lines[:3:-1]))
        self.assertEqual(self.value("B56F3A", "--palette", "p.gpl")["pal"], "$48")

    def test_bad_palettes(self):
        for text, cause in [("GIMP Palette\n1 2 3\n1 2 300\n", "p.gpl:3: a colour is"),
                            ("GIMP Palette\n1 2 3\n", "but this has 1"), ("RIFF", "no .gpl")]:
            Path("p.gpl").write_text(text)
            self.refuses(png(["rr"]), cause, "--palette", "p.gpl")


def random_frames(rng):
    """Frames of one or two players of one width, shifted or not. Two rows pin down the size."""
    width, n_players, is_shifted = rng.choice([1, 2, 4]), rng.choice([1, 2]), rng.random() < 0.5
    height = rng.randint(3, 10)
    starts = [rng.randint(0, 9) for _ in range(n_players)]
    frames = []
    for _ in range(rng.randint(1, 3)):
        rows = [["."] * (8 * width + 17) for _ in range(height)]
        for start in starts:
            for row in rows:
                left, letter = start + is_shifted * rng.randint(0, 7), rng.choice("wgrb")
                for x in range(8):
                    if x in (0, 7) or rng.random() < 0.5:
                        row[left + x * width:left + (x + 1) * width] = letter * width
        frames.append(["".join(row) for row in rows])
    return frames


class Choices(Case):
    def test_random_sprites_come_back_from_every_format(self):
        for seed in range(25):
            rng = random.Random(seed)
            frames, scale = random_frames(rng), rng.choice([1, 5, 8])
            large = [enlarged(rows, scale, scale) for rows in frames]
            keyed = [[row.replace(".", "m") for row in rows] for rows in large]
            size = len(large[0][0]), len(large[0])
            drawn = rng.choice([large, keyed])
            files = [[png(rows) for rows in drawn], [pictures.bmp(rows) for rows in keyed],
                     [pictures.gif(*size, *map(pictures.patch, drawn))],
                     [pictures.apng(*size, *((rows, (0, 0), 1, 0, 0) for rows in drawn))],
                     [pictures.aseprite(*size, *((100, pictures.layer(""), pictures.cel(0, rows))
                                                 for rows in drawn))]][seed % 5]
            for n, contents in enumerate(files):
                Path(f"f{n}").write_bytes(contents)
            with self.subTest(seed=seed):
                others = (f"f{n}" for n in range(1, len(files)))
                self.assertEqual(self.frames(files[0], *others, name="f0"), frames)

    def test_what_loses_nothing_keeps_the_usual_sprite(self):
        self.frames(png(enlarged(["r.b.", ".r.b"], 2, 2)))
        keys = "players", "pixel_width", "width", "rules"
        self.assertEqual(list(map(self.sprite.get, keys)), [2, 2, 8, None])
        self.assertNotIn("Chose", self.said)

    def test_given_options_are_obeyed(self):
        rows = ["r.r.r.r.", ".bbb.b.."]
        self.assertEqual(self.frames(png(rows), "--rules", "shifts=rows,player=1"), [rows])
        self.assertEqual((self.sprite["players"], self.sprite["rules"].get("shifts", "rows"),
                          int(self.sprite["rules"]["player"])), (1, "rows", 1))
        self.assertNotEqual(self.frames(png(rows), "--players", "2", "--width", "2"), [rows])
        self.refuses(png(rows), "Copies need single", "--rules", "copies=two-close", "--width", "2")
        self.refuses(png(rows), "has no rule “shifts”", "--kind", "wide", "--rules", "shifts=none",
                     status=2)
        self.refuses(png(["r." * 30]), "the kind “wide” has 48", "--kind", "wide")

    def test_copies_are_recognised(self):
        self.frames(png([(row + "." * 24) * 2 + row for row in ["r.rr...r", "bbb.b.b."]]))
        self.assertEqual((self.sprite["players"], self.sprite["rules"]["copies"]),
                         (1, "three-medium"))

    def test_a_playfield_takes_the_cheapest_rules(self):
        rng = random.Random(1)
        halves = [["".join(rng.choice(letters) for _ in range(20))
                   for letters in ("r.", "wb", "g.")] for _ in range(2)]
        for rule, rows in [("mirror", [half + half[::-1] for half in halves[0]]),
                           ("repeat", [half * 2 for half in halves[0]]),
                           ("separate", list(map(str.__add__, *halves)))]:
            for picture, scanlines, *options in [(rows, 1, "--kind", "playfield"), (rows, 1),
                                                 (enlarged(rows, 4, 8), 8)]:
                self.assertEqual(self.frames(png(picture), *options), [enlarged(rows, 4, 1)])
                self.assertEqual((self.sprite.get("rules", {}).get("halves", "separate"),
                                  self.sprite["row_scanlines"]), (rule, scanlines))

    def test_a_sheet_that_is_too_wide_is_cut(self):
        frames = [["r" * n + "." * (12 - n), "." * 11 + "."] for n in range(1, 12)] * 2
        self.assertEqual(self.frames(png(["".join(rows) for rows in zip(*frames)]))[:11],
                         frames[:11])

    def test_a_shell_pattern_gives_numbered_files_in_order(self):
        for n in 1, 10, 2:
            Path(f"walk_{n}.png").write_bytes(png(["r" * n + "." * (10 - n)]))
        frames = self.frames(png(["r" + "." * 9]), "walk_10.png", "walk_2.png", name="walk_1.png")
        self.assertEqual([rows[0].count("r") for rows in frames], [1, 2, 10])
        self.assertEqual(self.sprite["name"], "walk")

    def test_a_snapshot_from_stella(self):
        figure = ["r.rr...r", "bbb.b.b.", ".w.wwwww"]
        screen = ["k" * 160] * 100 + [("k" * 70 + row.replace(".", "k")).ljust(160, "k")
                                      for row in figure] + ["k" * 160] * 125
        rows = enlarged([screen[(2 * y + 1) * 228 // 1440] for y in range(720)], 6, 1)
        snapshot = png(rows, pictures.INDEXED)
        self.assertEqual(self.frames(snapshot), [figure])
        self.assertIn("snapshot from Stella", self.said)
        self.assertEqual(self.frames(snapshot, "--crop", "24x9+420+316"),
                         [[row[:4] for row in figure]])


unittest.main()
