import os
import shutil
import struct
import subprocess
import unittest

from cli_case import DATA, MODES, CliCase


class Import(CliCase):
    def test_a_bare_board_gets_an_id_and_its_files_name(self):
        answer = self.ask("import", DATA / "grid/digits.txt", "--mode", "Blast", "-o", "out.json")
        self.assertEqual((answer["format"], answer["width"], len(answer["notes"])), ("text grid", 4, 2))
        level = self.read("out.json")
        self.assertEqual((level["mode"], level["name"], len(level["id"])), ("blast", "digits", 8))

    def test_a_folder_becomes_a_pack(self):
        self.assertEqual(len(self.ask_all("import", DATA / "foreign", DATA / "tiled/csv.tmx", "-o", "new/pack")), 3)
        self.assertEqual([answer["changed"] for answer in self.ask_all("format", "new/pack")], [False] * 3)

    def test_a_board_joins_the_pack_that_it_is_written_into(self):
        self.run_cli("import", DATA / "tiled/csv.tmx", "--tiles", "grass=barrel", "-o", "pack/new.json")
        level = self.read("pack/new.json")
        self.assertEqual((level["board"]["pieces"][0], level.get("rules")), ("1 crate:2 barrel", None))

    def test_no_other_level_is_overwritten(self):
        before = self.read("blast.json")
        self.assert_refused("is a level", "export", "swap.json", "-o", "blast.json")
        grids = [self.write(name, b"12\n21") for name in ("blast.txt", "new.txt")]
        self.assert_refused("is there already", "import", *grids, "-o", ".")
        self.assertEqual((self.read("blast.json"), self.read("new.json")["name"]), (before, "new"))

    def test_no_source_is_overwritten(self):
        self.assert_refused("is the file that is read", "import", "swap-export.json", "-o", "./swap-export.json")
        self.assert_refused("is the level's own file", "export", "swap.json", "-o", "pack/../swap.json")
        self.assert_refused("is the folder that is read", "export", "pack", "-o", "pack/")
        self.assert_refused("an earlier file became", "import", "swap.json", self.write("swap.txt", b"12\n21"), "-o", "out")


class Export(CliCase):
    def picture_size(self, name):
        header = (self.folder / name).read_bytes()[:24]
        self.assertEqual(header[1:4], b"PNG")
        return struct.unpack(">II", header[16:])

    def test_a_pack_gives_a_file_a_level_whatever_its_levels_are_called(self):
        self.write_level("swap", "1 2", name="pack/level3.json", id="../../id")
        self.write("pack/broken.json", b"{")
        for format, extension in [("game", "json"), ("cubes", "json"), ("csv", "csv"), ("png", "png")]:
            self.assert_refused("broken.json: line 1", "export", "pack", "--format", format, "-o", format)
            expected = {f"{stem}.{extension}" for stem in ["level2", "level3", "level10", "wasps"]}
            self.assertEqual(set(os.listdir(self.folder / format)), expected)
        self.assertEqual(self.read("cubes/level10.json")["level_number"], 5)

    def test_it_says_what_it_drops(self):
        notes = self.ask("export", "battle.json", "--format", "csv", "-o", "out.csv")["notes"]
        self.assertIn("battle", notes[-1])

    def test_a_sheet_names_a_faulty_picture_once(self):
        (self.folder / "art").mkdir()
        for name in ("art/a.json", "art/b.json"):
            self.write_level("swap", "1 pot", name=name, elements=[{"name": "pot", "picture": "pot.png"}])
        notes = self.ask("export", "art", "--sheet", "-o", "sheet.png")["notes"]
        self.assertEqual(notes, ["“pot.png” is missing, so another picture stands in"])

    def test_pictures_need_no_display(self):
        headless = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "QT_QPA_PLATFORM")}
        self.run_cli("export", "link.json", "--format", "png", "-o", "link.png", env=headless)
        width, height = self.picture_size("link.png")
        self.assertAlmostEqual(width - height, (6 - 4) * 64, delta=2)
        self.assertEqual(self.ask("export", "pack", "--sheet", "-o", "sheet.png", env=headless)["levels"], 3)
        self.assertGreater(min(self.picture_size("sheet.png")), 600)


class Tiled(CliCase):
    def assert_comes_back(self, mode, name):
        self.assertEqual(self.ask("import", name, "-o", "back.json")["notes"], [])
        self.assertEqual(self.read("back.json"), self.read(f"{mode}.json"))

    def test_edits_to_the_map_reach_the_level(self):
        self.run_cli("export", "link.json", "--format", "tiled", "-o", "map.tmj")
        self.assert_comes_back("link", "map.tmj")
        tiled_map = self.read("map.tmj")
        self.assertTrue((self.folder / tiled_map["tilesets"][0]["image"]).exists())
        next(layer for layer in tiled_map["layers"] if layer["name"] == "pieces")["data"][:2] = [7, 0]
        next(entry for entry in tiled_map["properties"] if entry["name"] == "moves")["value"] = 30
        self.run_cli("import", self.write("map.tmj", tiled_map), "-o", "back.json")
        level = self.read("back.json")
        self.assertEqual((level["board"]["pieces"][0], level["moves"]), ("7 # ? ? ? .", 30))

    @unittest.skipUnless(shutil.which("tiled"), "needs Tiled")
    def test_a_level_comes_back_whole_after_tiled_has_saved_it(self):
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(self.folder)}
        for mode in MODES:
            self.run_cli("export", f"{mode}.json", "--format", "tiled", "-o", "map.tmj")
            for format in ["tmx", "json"]:
                command = ["tiled", "--export-map", format, "map.tmj", f"saved.{format}"]
                subprocess.run(command, cwd=self.folder, env=environment, check=True, capture_output=True)
                self.assert_comes_back(mode, f"saved.{format}")
