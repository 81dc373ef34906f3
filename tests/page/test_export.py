"""What `export --format web` writes."""

import base64
import json
import re
import shutil
import subprocess
import zlib
from pathlib import Path

from cli_case import CLI, DATA, ROOT, CliCase

SAMPLES = ROOT / "resources/samples"
PACKAGE = Path(CLI).parents[1] / "npm"


class Exporting(CliCase):
    def export(self, source):
        self.answer = self.ask("export", source, "--format", "web", "-o", "play.html")
        self.page = (self.folder / "play.html").read_text()
        return json.loads(zlib.decompress(base64.b64decode(re.search(r'id="pack">([^<]*)', self.page)[1])))

    def test_all_the_stock_art_fits_in_4_mib(self):
        pack = self.folder / "all"
        shutil.copytree(SAMPLES / "riverside", pack)
        for level in SAMPLES.glob("*.json"):
            shutil.copy(level, pack)
        self.write("all/kinds.json", {"mode": "link", "colors": 64, "board": {"pieces": [" ".join("?" * 16)] * 8}})
        self.write("all/colors.json", {"mode": "swap", "colors": 8, "board": {"pieces": ["? ? ? ? ?"] * 5}})
        self.assertEqual(len(self.export(pack)["levels"]), len(list(pack.glob("*.json"))) - 1)
        self.assertLess(len(self.page.encode()), 4 << 20)

    def test_whatever_a_game_puts_on_the_board_has_a_drawing(self):
        packs = [SAMPLES, SAMPLES / "riverside", SAMPLES / "orchard", SAMPLES / "fenlands", DATA / "release-1.0/levels/pack"]
        files = [self.write(f"pack-{index}.json", self.export(pack)) for index, pack in enumerate(packs)]
        # Node takes a .js file for a module only in a package that says so.
        shutil.copy(ROOT / "app/page/look_names.js", self.folder / "look_names.mjs")
        script = [Path(__file__).with_name("missing_looks.mjs"), PACKAGE / "node.js", self.folder / "look_names.mjs"]
        found = json.loads(subprocess.check_output(["node", *script, *files], cwd=self.folder))
        self.assertEqual(found["missing"], [])
        self.assertGreater(found["seen"], 500)

    def test_the_page_allows_no_connection_and_may_be_written_again(self):
        self.export("swap.json")
        policy = re.search(r'Content-Security-Policy" content="([^"]*)', self.page)[1]
        self.assertRegex(policy, r"^default-src 'none'; script-src 'sha256-\S+' 'wasm-unsafe-eval'; style-src 'sha256-\S+'; "
                                 r"img-src data:; base-uri 'none'; form-action 'none'$")
        first = self.page
        self.export("swap.json")
        self.assertEqual(self.page, first)

    def test_a_packs_own_picture_is_used_and_a_missing_one_is_named(self):
        (self.folder / "ponds").mkdir()
        self.write("ponds/matchwright-pack.json", {"names": [{"type": "color", "target": "1", "picture": "one.svg"}]})
        self.write_level("blast", "1 1 2", name="ponds/a.json")

        def picture_of_red():
            pack = self.export("ponds")
            (mark,) = pack["drawings"][pack["levels"][0]["looks"]["tile 1 none"]]
            return pack["pictures"][mark["picture"]]

        stock = picture_of_red()
        self.assertIn("one.svg", self.answer["notes"][0])
        shutil.copy(ROOT / "resources/art/elements/cherry.svg", self.folder / "ponds/one.svg")
        self.assertNotEqual(picture_of_red(), stock)
        self.assertEqual(self.answer["notes"], [])

    def test_a_designers_notes_stay_behind(self):
        level = self.write("noted.json", {**self.read("swap.json"), "notes": "A paywall."})
        self.assertNotIn("paywall", json.dumps(self.export(level)))

    def test_it_replaces_no_level_and_takes_no_names(self):
        self.assert_refused("is a level", "export", "swap.json", "--format", "web", "-o", "blast.json")
        self.assert_refused("a file a level", "export", ".", "--format", "web", "--index", "i.json", "-o", "play.html")

    def test_a_build_without_the_page_names_the_command_that_adds_it(self):
        (self.folder / "bin").mkdir()
        bare = shutil.copy(CLI, self.folder / "bin")
        result = subprocess.run([bare, "export", "swap.json", "--format", "web", "-o", "play.html"], cwd=self.folder,
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 2)
        self.assertTrue((ROOT / re.search(r"run (\S+)", result.stderr)[1]).is_file(), result.stderr)
        self.assertFalse((self.folder / "play.html").exists())
