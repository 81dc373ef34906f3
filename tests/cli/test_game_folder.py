import shutil

from cli_case import DATA, CliCase

PROFILE = "game/matchwright-profile.json"


class GameFolder(CliCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(DATA / "game-folder", self.folder / "game")

    def bytes_in(self, name):
        return {str(path.relative_to(self.folder / name)): path.read_bytes() for path in (self.folder / name).rglob("*.json")}

    def test_commands_that_read_write_nothing(self):
        before = self.bytes_in("game")
        self.assertEqual(len(self.ask_all("simulate", "game", "--runs", 20)), 2)
        self.assertEqual([it["changed"] for it in self.ask_all("format", "game")], [False, False])
        problems = self.ask("validate", "game/stage_02.json")["problems"]
        self.assertEqual([it["cells"] for it in problems if it["code"] == "unknown-code"], [[[4, 1]]])
        self.assertEqual(self.bytes_in("game"), before)

    def test_tune_writes_the_games_file(self):
        source = self.read("game/stage_01.json")
        moves = self.ask("tune", "game/stage_01.json", "--target", 0.5, "-o", "game/stage_01.json")["to"]
        self.assertEqual(self.read("game/stage_01.json"), {**source, "turns": moves})
        self.assertEqual(self.read("game/.matchwright/stage_01.json.json")["changes"], [{"at": ["targetWinRate"], "to": 0.5}])

    def test_advice_keeps_to_what_the_file_holds(self):
        # The profile has no place for colours, and no code for a second hit or a special.
        self.run_cli("tune", "game/stage_01.json", "--target", 0.4, "--within", "-o", "game/stage_01.json")
        self.assertEqual([it["at"] for it in self.read("game/.matchwright/stage_01.json.json")["changes"]], [["targetWinRate"]])
        suggestions = self.ask_all("suggest", "game/stage_01.json", "--target", 0.7)
        self.assertTrue(suggestions)
        for suggestion in suggestions:
            self.assertNotRegex(suggestion["change"], "colour|hit|Start with")

    def test_drafts_in_a_new_folder_start_from_a_models_file(self):
        draft = self.ask("generate", "--like", "game", "--count", 1, "--target", 0.5, "-o", "drafts")
        self.assertEqual(self.read(draft["file"])["music"], "frogs")

    def test_drafts_are_saved_whole(self):
        # One model has an unknown code, one has spawners that its kit makes anew, and one has what no code stands for.
        (self.folder / "kit").mkdir()
        shutil.copy(DATA / "kits/puzzle-match-kit.json", self.folder / "kit/1.json")
        icy = {"pieces": ["? ? ? ? ? ?"] * 5 + ["? crate ? ? crate ?"], "floor": [". ice ice ice ice ."] * 6}
        self.write("icy.json", {"mode": "swap", "colors": 5, "moves": 20, "goals": [{"type": "score", "count": 900}], "board": icy})
        for like, folder in (("game", "game"), ("kit", "kit"), ("icy.json", "game")):
            draft = self.ask("generate", "--like", like, "--count", 1, "--width", 6, "--height", 6, "--target", 0.5, "-o", folder)
            self.assertEqual(self.ask("validate", draft["file"])["problems"], [])
            shutil.rmtree(self.folder / folder / ".matchwright")
            self.assertAlmostEqual(self.ask("simulate", draft["file"])["winRate"], 0.5, delta=0.08)

    def test_a_loss_is_told_and_validate_lists_it(self):
        self.assertIn("warning", self.run_cli("deal", "game/stage_01.json", "-o", "game/stage_03.json").stderr)
        self.assertEqual(self.read("game/stage_03.json")["stage"], 3)
        self.assertIn("format-loss", [it["code"] for it in self.ask("validate", "game/stage_03.json")["problems"]])

    def test_import_and_export_give_the_bytes_back(self):
        shutil.copy(self.folder / "game/stage_01.json", self.folder / "lone.json")
        self.run_cli("import", "lone.json", "--profile", PROFILE, "-o", "ours.json")
        self.run_cli("export", "ours.json", "--profile", PROFILE, "-o", "back.json")
        self.assertEqual((self.folder / "back.json").read_bytes(), (self.folder / "lone.json").read_bytes())
        self.assert_refused("level file of a game", "import", "ours.json", "-o", "game/stage_01.json")
        self.assert_refused("is a level;", "export", "game/stage_01.json", "--profile", PROFILE, "-o", "ours.json")
        self.assert_refused("neither a profile's file", "export", "ours.json", "--profile", "none", "-o", "back.json")

    def test_a_file_of_many_levels_becomes_a_folder_and_a_file_again(self):
        levels = [self.read(f"game/stage_0{number}.json") for number in (1, 2)]
        self.write("many.profile", {**self.read(PROFILE), "levels": "list"})
        self.write("world.json", {"list": levels, "world": 1})
        self.run_cli("import", "world.json", "--profile", "many.profile", "-o", "world")
        self.assertEqual(sorted(self.bytes_in("world")), ["world-1.json", "world-2.json"])
        self.run_cli("export", "world", "--profile", "many.profile", "-o", "back.json")
        self.assertEqual(self.read("back.json"), self.read("world.json"))


class PackExports(CliCase):
    def setUp(self):
        super().setUp()
        (self.folder / "two").mkdir()
        self.write_level("swap", "? ? ?", name="two/b.json", order="1")
        self.write("two/a.json", {**self.read("two/b.json"), "order": "2", "name": "../Up: there"})

    def test_numbers_names_and_an_index(self):
        self.run_cli("export", "two", "--names", "{number:3}_{name}", "--index", "index.json", "-o", "out")
        listed = [(it["number"], it["file"]) for it in self.read("out/index.json")["levels"]]
        self.assertEqual(listed, [(1, "001_b.json"), (2, "002_up-there.json")])
        self.run_cli("export", "two/a.json", "-o", "alone.json")
        self.assertEqual(self.read("out/002_up-there.json"), {**self.read("alone.json"), "numberInPack": 2})
        self.assertNotIn("numberInPack", self.read("alone.json"))
        self.assertEqual([it["notes"] for it in self.ask_all("import", "out", "-o", "again")], [[], []])
        self.assertNotIn("numberInPack", self.read("again/001_b.json"))

    def test_bad_names_are_refused_before_anything_is_written(self):
        for cause, *words in [
            ("not a plain file name", "--names", "../{number}"),
            ("not a plain file name", "--index", "../index.json"),
            ("would both be written", "--names", "same"),
            ("would both be written", "--index", "A.json"),
            ("may hold", "--names", "{place}"),
        ]:
            self.assert_refused(cause, "export", "two", *words, "-o", "out")
        self.assertFalse((self.folder / "out").exists())
