"""Installs the build into a scratch folder, and uses it from there as a game would."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path


def output_of(*words, **options):
    return subprocess.run(list(map(str, words)), check=True, stdout=subprocess.PIPE, text=True, **options).stdout


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.prefix = Path(scratch.name)
        cls.examples = cls.prefix / "share/matchwright/examples"
        output_of("cmake", "--install", os.environ["MATCHWRIGHT_BUILD"], "--prefix", cls.prefix)

    def with_library(self):
        return {**os.environ, "LD_LIBRARY_PATH": str(next(self.prefix.rglob("libmatchwright.*")).parent)}

    def assert_plays_as_the_command_line(self, *program, **options):
        cli, export = self.prefix / "bin/matchwright-cli", self.prefix / "export.json"
        for name in ["ice-garden", "crate-yard", "goblin-gate", "lantern-links"]:
            level = self.prefix / f"share/matchwright/samples/{name}.json"
            output_of(cli, "export", level, "-o", export)
            *moves, verdict = output_of(*program, export, **options).splitlines()
            game = json.loads(output_of(cli, "play", level, "--moves", " ".join(moves), "--json"))
            self.assertGreater(len(moves), 0)
            self.assertEqual(verdict, f"verified {game['score']} points")

    def test_the_editor_and_its_files_are_there(self):
        for name in ["bin/matchwright", "share/applications/matchwright.desktop",
                     "share/icons/hicolor/scalable/apps/matchwright.svg", "share/matchwright/schema/level.schema.json"]:
            self.assertTrue((self.prefix / name).is_file(), name)

    def test_the_installed_program_writes_a_playable_page(self):
        if not Path(os.environ["MATCHWRIGHT_BUILD"], "share/matchwright/page").is_dir():
            self.skipTest("needs app/add-page")
        level, page = self.prefix / "share/matchwright/samples/ice-garden.json", self.prefix / "play.html"
        output_of(self.prefix / "bin/matchwright-cli", "export", level, "--format", "web", "-o", page)
        self.assertIn("<title>Ice garden</title>", page.read_text())

    def test_the_desktop_offers_it_for_levels(self):
        self.assertIn("MimeType=application/json;", (self.prefix / "share/applications/matchwright.desktop").read_text())

    def test_the_package_has_a_maintainer_and_its_font(self):
        settings = Path(os.environ["MATCHWRIGHT_BUILD"], "CPackConfig.cmake").read_text()
        self.assertRegex(settings, r'CPACK_PACKAGE_CONTACT ".+ <.+@.+>"')
        self.assertRegex(settings, r"CPACK_DEBIAN_PACKAGE_DEPENDS .*fonts-inter")

    def test_a_c_program_finds_the_package_and_plays(self):
        build = self.prefix / "game"
        output_of("cmake", "-S", self.examples / "find-package", "-B", build, f"-DCMAKE_PREFIX_PATH={self.prefix}",
                  *(["-GNinja"] if shutil.which("ninja") else []), "-DCMAKE_C_FLAGS=-std=c99 -Wall -Wpedantic -Werror")
        output_of("cmake", "--build", build)
        self.assert_plays_as_the_command_line(build / "play")

    @unittest.skipUnless(shutil.which("mcs"), "needs Mono")
    def test_a_csharp_program_plays(self):
        program = self.prefix / "Play.exe"
        output_of("mcs", f"-out:{program}", *self.examples.glob("*.cs"))
        self.assert_plays_as_the_command_line("mono", program, env=self.with_library())

    @unittest.skipUnless(shutil.which("mcs"), "needs Mono")
    def test_a_csharp_program_uses_boosters_and_the_clock(self):
        program, level, replay = (self.prefix / name for name in ["Calls.exe", "calls.json", "calls.replay.json"])
        output_of("mcs", f"-out:{program}", self.examples / "Matchwright.cs", Path(__file__).with_name("Calls.cs"))

        def calls(kind, **keys):
            level.write_text(json.dumps({"colors": 4, "board": {"pieces": ["? ? ? ? ? ?"] * 6}, **keys}))
            lines = output_of("mono", program, kind, level, replay, env=self.with_library()).splitlines()
            verdict = output_of(self.prefix / "bin/matchwright-cli", "verify", replay, "--level", level, "--json")
            return lines, json.loads(replay.read_text()), json.loads(verdict)

        lines, game, _ = calls("boosters", mode="swap", moves=9, boosters=[{"type": "hammer", "count": 1}])
        self.assertEqual(lines, ["1", "Ok", "0 1", "Rejected", "Ok", "Ok"])
        self.assertEqual((game["start"], game["moves"][0], len(game["moves"])), (["bomb"], "hammer:1,1", 3))

        lines, game, verdict = calls("clock", mode="link", seconds=30, rules={"clock": True, "pairSeconds": 2})
        self.assertEqual(lines, ["30000", "Ok", "32000", "Rejected", "Ok", "Lost"])
        self.assertTrue(game["moves"][0].endswith("@1500"))
        self.assertEqual((verdict["status"], verdict["milliseconds"]), ("lost", 32000))


if __name__ == "__main__":
    unittest.main()
