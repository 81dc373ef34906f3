"""No command, and no recipe in the manual, loses a designer's files."""

import json
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from cli_case import CLI, ROOT, CliCase

PACK = "matchwright-pack.json"
LEVEL_WRITERS = [("deal", "swap.json"), ("tune", "swap.json", "--target", 0.5, "--runs", 20), ("import", "swap.json")]
OTHER_WRITERS = [("solve", "swap.json", "--nodes", 200), ("export", "swap.json", "--sheet")] + [
    ("export", "swap.json", "--format", name) for name in ["game", "tiled", "cubes", "csv", "png"]]

# Every host is this machine, and shares its home folder.
SSH = """#!/bin/sh
while :; do case $1 in -l | -o | -p | -S) shift 2 ;; -*) shift ;; *) break ;; esac; done
shift
[ "$1" = -- ] && shift
cd && exec sh -c "$*"
"""


class Safety(CliCase):
    def assert_spares(self, name, writers):
        before = (self.folder / name).read_bytes()
        for words in writers:
            with self.subTest(name=name, words=words):
                self.assert_refused("choose another name", *words, "-o", name)
                self.assertEqual((self.folder / name).read_bytes(), before)

    def test_no_output_replaces_a_level(self):
        self.assert_spares("blast.json", OTHER_WRITERS)
        bare = json.dumps({"mode": "swap", "board": {"pieces": ["1 of-its-pack"]}})
        for name, content in [("bare.level", bare.encode()), ("wide.json", bare.encode("utf-16")),
                              ("conflict.json", b"<<<<<<< HEAD\n" + (self.folder / "blast.json").read_bytes())]:
            self.assert_spares(self.write(name, content), OTHER_WRITERS[:1])

    def test_nothing_replaces_the_pack_file_or_takes_its_name(self):
        self.assert_refused("pack file", *LEVEL_WRITERS[0], "-o", PACK.upper())
        self.assert_spares(self.write(PACK, {"name": "Mine"}), LEVEL_WRITERS + OTHER_WRITERS)
        (self.folder / "link-to-it.json").symlink_to(PACK)
        self.assert_spares("link-to-it.json", LEVEL_WRITERS[:1])
        self.assert_spares(self.write("shared.json", {"format": "matchwright-pack"}), LEVEL_WRITERS[:1])

    def test_each_output_may_replace_its_own_kind(self):
        for number, words in enumerate(LEVEL_WRITERS + OTHER_WRITERS):
            for _ in range(2):
                self.run_cli(*words, "-o", f"out{number}.json")

    def test_an_export_names_errors(self):
        level = self.write_level("link", "1 1 2")
        for more in [(), ("--sheet",), ("--format", "csv")]:
            self.assertIn("no partner", self.run_cli("export", level, *more, "-o", "out").stderr)
        self.assertIn("no partner", self.ask("export", level, "-o", "out")["errors"][0])
        self.assertEqual(self.ask("export", self.write_level("link", "1 1"), "-o", "out")["errors"], [])

    def test_tune_saves_its_target(self):
        level = self.write("old.json", {**self.read("swap.json"), "targetWinRate": 0.9})
        self.run_cli("tune", level, "--target", 0.29, "--runs", 20, "-o", level)
        self.assertEqual(self.read(level)["targetWinRate"], 0.29)

    @unittest.skipUnless(shutil.which("parallel") and shutil.which("rsync"), "needs GNU parallel and rsync")
    def test_the_recipe_for_several_machines_spares_a_shared_home(self):
        blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "resources/manual/packs.md").read_text("utf-8"), re.S)
        (recipe,) = [block for block in blocks if "--sshlogin" in block]
        home, programs = self.folder.parent / "home", self.folder.parent / "bin"
        programs.mkdir()
        (programs / "ssh").write_text(SSH)
        (programs / "ssh").chmod(0o755)
        (programs / "matchwright-cli").symlink_to(Path(CLI).resolve())
        (home / "levels").mkdir(parents=True)
        (home / "levels" / PACK).write_text('{"elements": [{"name": "pot"}]}')
        for name in "abc":
            (home / f"levels/{name}.json").write_text('{"mode": "blast", "moves": 1, "board": {"pieces": ["1 1 pot"]}}')
        subprocess.run(["sh", "-c", recipe], cwd=home, check=True, stdin=subprocess.DEVNULL,
                       env={"HOME": str(home), "SHELL": "/bin/sh", "PATH": f"{programs}:{os.environ['PATH']}"})
        self.assertEqual(sorted(path.name for path in (home / "levels").iterdir()), ["a.json", "b.json", "c.json", PACK])
        results = [json.loads(line) for line in (home / "results.jsonl").read_text().splitlines()]
        self.assertEqual([result["runs"] for result in results], [10000] * 3)
