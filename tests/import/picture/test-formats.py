"""Runs "wyrm-cli import" on pictures in every form, whole and damaged."""

import json
import struct
import unittest
from pathlib import Path

import pictures
from importing import Case
from pictures import apng, aseprite, bmp, cel, chunk, gif, layer, patch, png

A = ["rr..bb..", "..rr..bb"]
B = ["ww......", "......ww"]
C = ["..bbbb..", "..bb...."]
TALL = [("." * y + "wwkk").ljust(15, ".") for y in range(11)]


def beside(*frames, gap=""):
    return [gap.join(rows) for rows in zip(*frames)]


class Png(Case):
    def test_every_kind_reads_alike(self):
        for kind, depths in [(pictures.GREY, [2, 4, 8, 16]), (pictures.INDEXED, [2, 4, 8]),
                             (pictures.COLOR, [8, 16]), (pictures.GREY_ALPHA, [8, 16]),
                             (pictures.COLOR_ALPHA, [8, 16])]:
            for depth in depths:
                for interlaced in False, True:
                    with self.subTest(kind=kind, depth=depth, interlaced=interlaced):
                        self.assertEqual(self.frames(png(TALL, kind, depth, interlaced)), [TALL])

    def test_one_bit(self):
        rows = ["kk..", "..kk"]
        self.assertEqual(self.frames(png(rows, pictures.INDEXED, 1)), [rows])

    def test_gamma_does_not_move_colors(self):
        self.assertEqual(self.frames(png(A, extra=chunk(b"gAMA", struct.pack(">I", 100000)))), [A])

    def test_an_animated_png_is_noted(self):
        self.frames(png(A, extra=chunk(b"acTL", struct.pack(">II", 2, 0))))
        self.assertIn("animated PNG", self.said)

    def test_damage(self):
        whole = png(A)
        self.refuses(b"", "not a PNG, GIF, BMP or")
        self.refuses(b"\xff\xd8\xff", "not a PNG, GIF, BMP or", name="in.JPG")
        self.refuses(whole[:20], "in.png: the PNG is damaged (it has no header)")
        self.refuses(whole[:-13], "cut short")
        self.refuses(whole[:45] + b"\xff\xff" + whole[47:], "the PNG is damaged")
        self.refuses(pictures.png_of_lines(2, 9, [b"\xff" * 8]), "the PNG is damaged")

    def test_limits(self):
        self.refuses(pictures.png_of_lines(4001, 4000, []), "limit is 16 million")
        self.refuses(pictures.png_of_lines(2 ** 32 - 1, 2 ** 32 - 1, []), "limit is 16 million")
        self.refuses(png(["r" * 161]), "limit is 160 by 192")
        self.refuses(png(["r"] * 97), "limit is 160 by 192", "--scanlines", "2")
        self.refuses(png(["r" * 65] * 64), "limit is 4096", "--frame-size", "1x1")

    def test_a_document_too_large_to_save(self):
        rows = ["".join("rb"[n >> bit & 1] for bit in range(11)) for n in range(2048)]
        self.refuses(png(rows), "in.png: its 2048 frames would pass the limit of 32 MiB",
                     "--frame-size", "11x1", "--scale", "1x192", "--fields", "2", "--players", "2")


class AnimatedPng(Case):
    def test_frames_timing_blending_and_disposal(self):
        frames = [(["rr......"], (0, 0), 1, 0, 0), (["bb"], (2, 0), 2, 2, 0),
                  (["..ww"], (0, 0), 1, 1, 1), (["bb.."], (4, 0), 1, 0, 0)]
        expected = [["rr......"], ["rrbb...."], ["rrww...."], ["....bb.."]]
        for still in None, ["gggggggg"]:
            self.assertEqual(self.frames(apng(8, 1, *frames, still=still)), expected)
            self.assertEqual(self.steps("hold"), [6, 12, 6, 6])

    def test_damage_and_limits(self):
        frame = (A, (0, 0), 1, 0, 0)
        self.refuses(apng(8, 2, frame, frame)[:-20], "cut short")
        self.refuses(apng(8, 2, frame, (A, (1, 0), 1, 0, 0)), "a frame lies outside")
        self.refuses(apng(4000, 4000, *[frame] * 17), "limit of 256 million")


class Bmp(Case):
    def test_every_kind_reads_alike(self):
        keyed = [row.replace(".", "m") for row in TALL]
        for depth in 4, 8, 24, 32:
            for top_first in False, True:
                with self.subTest(depth=depth, top_first=top_first):
                    self.assertEqual(self.frames(bmp(keyed, depth, top_first)), [TALL])

    def test_damage_and_limits(self):
        whole = bmp(["rrbb"] * 4)
        self.refuses(whole[:-14], "in.bmp: the BMP is damaged", name="in.bmp")
        self.refuses(whole[:20], "the BMP is damaged")
        self.refuses(whole[:18] + struct.pack("<ii", 5000, -5000) + whole[26:],
                     "limit is 16 million")


class AsepriteFile(Case):
    def test_every_depth_reads_alike(self):
        for bits in 8, 16, 32:
            file = aseprite(15, 11, (100, layer("a"), cel(0, TALL, bits=bits)), bits=bits)
            self.assertEqual(self.frames(file, name="in.ASE"), [TALL], bits)

    def test_visible_layers_are_combined(self):
        layers = [layer("body"), layer("hat"), layer("off", flags=0, kind=1),
                  layer("in off", depth=1), layer("guide", flags=65), layer("faint", opacity=40)]
        unseen = [cel(n, ["gggggggg"]) for n in (3, 4)] + [cel(5, ["gg"], (6, 0))]
        file = aseprite(8, 1, (100, *layers, cel(0, ["rrrr"]), cel(1, ["ww.."], (2, 0)), *unseen),
                        (50, cel(0, 0, z=1), cel(1, ["wwww"], (2, 0))),
                        (200, cel(1, ["bbbb"], (-2, 0))))
        self.assertEqual(self.frames(file), [["rrww...."], ["rrrrww.."], ["bb......"]])
        self.assertEqual(self.steps("hold"), [6, 3, 12])
        self.assertIn("“off” was left out", self.said)

    def test_tilemaps(self):
        tiles = pictures.tileset(["....", "...."], ["rr..", "...."])
        flipped = [[1, 1 | 1 << 31], [0, 1 | 1 << 30]]
        file = aseprite(8, 4, (100, tiles, layer("map", kind=2), cel(0, flipped)))
        self.assertEqual(self.frames(file), [["rr....rr", "........", "........", "....rr.."]])

    def test_tags_are_clips(self):
        marks = pictures.tags(("飛ぶ", 0, 2, 2, 0), ("back", 1, 2, 1, 1), ("bounce", 0, 2, 2, 3))
        self.frames(aseprite(8, 2, (100, layer(""), marks, cel(0, A)), (100, cel(0, B)),
                             (100, cel(0, C))))
        self.assertEqual([(clip["name"], clip["mode"], self.steps(clip=n))
                          for n, clip in enumerate(self.sprite["clips"])],
                         [("飛ぶ", "ping-pong", [1, 2, 3]), ("back", "once", [3, 2]),
                          ("bounce", "once", [1, 2, 3, 2, 1, 2, 3])])

    def test_damage_and_limits(self):
        whole = aseprite(8, 2, (100, layer(""), cel(0, A)), (100, cel(0, B)))
        self.refuses(whole[:-5], "in.ase: the Aseprite file is damaged in frame 2", name="in.ase")
        self.refuses(whole[:-12] + bytes(12), "cannot be unpacked")
        self.refuses(aseprite(8, 2, (100, cel(0, A))), "a cel has no layer")
        self.refuses(aseprite(5000, 5000, (100,)), "limit is 16 million")
        huge = cel(0, A)[:22] + b"\xff" * 4 + cel(0, A)[26:]
        self.refuses(aseprite(8, 2, (100, layer(""), huge)), "its layers pass the limit")


class Options(Case):
    def test_a_sheet_merges_repeats(self):
        blank = ["." * 8] * 2
        sheet = beside(A, B, A, gap="m") + ["m" * 26] + beside(C, C, blank, gap="m")
        self.assertEqual(self.frames(png(sheet), "--frame-size", "8x2", "--gap", "1"), [A, B, C])
        self.assertEqual((self.steps(), self.steps("hold")), ([1, 2, 1, 3], [6, 6, 6, 12]))
        self.assertIn("leaves 3 of 5", self.said)

    def test_crop_and_scale(self):
        large = ["".join(letter * 3 for letter in row) for row in A for _ in range(2)]
        framed = ["m" * 27] + ["mm" + row + "m" for row in large]
        self.assertEqual(self.frames(png(framed), "--crop", "24x4+2+1", "--scale", ".333x0.5"), [A])
        self.assertEqual(self.frames(png(["r.b.", ".r.b"]), "--scale", "2x1"), [A])

    def test_background(self):
        rows = ["........", "..rrbb..", "........"]
        for letter in "km":
            self.assertEqual(self.frames(png([row.replace(".", letter) for row in rows])), [rows])
            self.assertIn(f"#{pictures.RGB[letter]:06X} was taken as the background", self.said)
        own = png(["kkrr"], extra=chunk(b"tEXt", b"Software\0Wyrm"))
        self.assertEqual(self.frames(own), [["kkrr"]])
        self.assertEqual(self.frames(png(["rrrr", "bbbb"])), [["rrrr", "bbbb"]])
        self.assertEqual(self.frames(png(["kkrr"]), "--background", "none"), [["kkrr"]])
        self.assertEqual(self.frames(png(["kkrr"]), "--background", "#b12827"), [["kk.."]])

    def test_tones_keep_the_commonest(self):
        rows = ["wwwwgg..", "rrrrrr.."]
        self.assertEqual(self.frames(png(rows), "--tones", "2"), [["wwwwww..", "rrrrrr.."]])

    def test_lost_cells_are_counted_and_kept(self):
        self.assertEqual(self.frames(png(["rrrrbbbbww.."])), [["rrrrbbbb...."]])
        self.assertIn("1 frame of 12×1; cells lost: 2 of 10", self.said)
        self.assertIn("sketch", self.sprite["frames"][0])
        self.frames(png(["rrrrbbbbww.."]), "--fields", "2")
        self.assertIn("cells lost: 0 of 10", self.said)
        self.frames(png(["r" * 12 + "."]), "--players", "1", "--width", "1")
        self.assertIn("cells lost: 4 of 12", self.said)

    def test_steps_of_eight_give_up_flips(self):
        rows = ["r" * 8 + "." * 8, "." * 8 + "r" * 8]
        self.assertEqual(self.frames(png(rows), "--players", "1", "--width", "1"), [rows])
        self.assertTrue(self.sprite["never_flipped"])

    def test_bad_options(self):
        for option in ["--frame-size=8", "--frame-size=0x2", "--crop=2x2", "--scale=0", "--width=3",
                       "--scale=1,5", "--background=red", "--tones=0", "--players=3"]:
            self.refuses(png(A), option.split("=")[0], option, status=2)
        self.refuses(png(A), "would replace", "-o", "./in.png", status=2)
        self.refuses(png(A), "reaches outside", "--crop", "8x2+1+0")
        self.refuses(png(A), "larger than the picture", "--frame-size", "9x2")


class Gif(Case):
    def test_a_capture_gives_its_frames_order_and_timing(self):
        shots = [(A, 5), (A, 5), (B, 20), (C, 5), (B, 0), (A, 500)]
        self.assertEqual(self.frames(gif(8, 2, *(patch(*shot) for shot in shots))), [A, B, C])
        self.assertEqual(self.steps(), [1, 2, 3, 2, 1, 1])
        self.assertEqual(self.steps("hold"), [6, 12, 3, 6, 150, 150])
        self.assertEqual(self.steps("hold_50hz"), [5, 10, 3, 5, 125, 125])

    def test_rounding_does_not_drift(self):
        self.frames(gif(8, 2, *(patch(rows, 4) for rows in [A, B] * 25)))
        self.assertEqual((sum(self.steps("hold")), sum(self.steps("hold_50hz"))), (120, 100))

    def test_patches_and_their_disposal(self):
        patches = [patch(["rr......"], disposal=1), patch(["bb"], at=(2, 0), disposal=3),
                   patch(["..ww"], disposal=2), patch(["bbbb"], at=(6, 0), own_palette=True)]
        self.assertEqual(self.frames(gif(8, 1, *patches)),
                         [["rr......"], ["rrbb...."], ["rrww...."], ["......bb"]])

    def test_interlaced(self):
        self.assertEqual(self.frames(gif(15, 11, patch(TALL, interlaced=True))), [TALL])

    def test_damage_and_limits(self):
        whole = gif(8, 2, patch(A), patch(B))
        self.refuses(whole[:-8], "in.gif: the GIF is damaged (it is cut short)", name="in.gif")
        self.refuses(whole[:8], "the GIF is damaged")
        self.refuses(gif(8, 2), "empty")
        self.refuses(gif(65535, 65535, patch(A)), "limit is 16 million")
        self.refuses(gif(4000, 4000, *[patch(A)] * 17), "limit of 256 million")
        self.refuses(gif(8, 2, *[patch(A)] * 65537), "limit of 65536 frames")


def box(x, y, width, height):
    return {"x": x, "y": y, "w": width, "h": height}


class AsepriteSheet(Case):
    def setUp(self):
        super().setUp()
        Path("sheet.png").write_bytes(png(beside(A + ["." * 8] * 2,
                                                 ["mmmmmm", "mbbbbm", "mbb..m", "mmmmmm"])))
        cuts = [(box(0, 0, 8, 2), box(0, 0, 8, 2), 100), (box(8, 0, 6, 4), box(2, 0, 4, 2), 50),
                (box(0, 0, 8, 2), box(0, 0, 8, 2), 200)]
        self.list = [{"frame": cut, "rotated": False, "spriteSourceSize": place, "duration": time,
                      "sourceSize": {"w": 8, "h": 2}} for cut, place, time in cuts]
        self.meta = {"image": "sheet.png"}

    def sheet(self, frames=None):
        return json.dumps({"frames": frames or self.list, "meta": self.meta}, indent=1).encode()

    def test_array_and_hash(self):
        for frames in self.list, dict(zip(["z 9", "z 10", "a"], self.list)):
            self.assertEqual(self.frames(self.sheet(frames), name="in.json"), [A, C])
            self.assertEqual((self.steps(), self.steps("hold")), ([1, 2, 1], [6, 3, 12]))

    def test_sorted_keys_are_noted(self):
        for names, noted in ("z 9,z 10,a 1", False), ("z 1,z 10,z 2", True):
            self.frames(self.sheet(dict(zip(names.split(","), self.list))), name="in.json")
            self.assertEqual("not that of their numbers" in self.said, noted)

    def test_as_windows_saves_it(self):
        self.meta["image"] = "C:\\Art\\sheet.png"
        text = b"\xef\xbb\xbf" + self.sheet().replace(b"\n", b"\r\n")
        self.assertEqual(self.frames(text, name="IN.JSON"), [A, C])

    def test_tags_are_clips(self):
        self.meta["frameTags"] = [
            {"name": "walk", "from": 0, "to": 1, "direction": "pingpong"},
            {"name": "back", "from": 1, "to": 2, "direction": "reverse", "repeat": "1"}]
        self.frames(self.sheet(), name="in.json")
        self.assertEqual([(clip["name"], clip["mode"]) for clip in self.sprite["clips"]],
                         [("walk", "ping-pong"), ("back", "once")])
        self.assertEqual((self.steps("hold", 0), self.steps("hold", 1)), ([6, 3], [12, 3]))

    def test_faults_name_their_line(self):
        self.list[1]["frame"]["x"] = 9
        self.refuses(self.sheet(), "in.json:23: this frame lies outside sheet.png", name="in.json")
        self.list[0]["rotated"] = True
        self.refuses(self.sheet(), "in.json:3: this frame is rotated", name="in.json")
        self.meta["image"] = "gone.png"
        self.refuses(self.sheet(), "gone.png: there is no such file", name="in.json")
        self.list[0]["sourceSize"] = {"w": 5000, "h": 5000}
        self.refuses(self.sheet(), "limit is 16 million", name="in.json")
        self.refuses(b'{"meta": {}}', "not an Aseprite sheet", name="in.json")


unittest.main()
