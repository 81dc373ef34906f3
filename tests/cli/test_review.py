import base64
import os
import re
import shutil
import struct
import subprocess
from pathlib import Path

from cli_case import CLI, DATA, ROOT, CliCase

PACK = "matchwright-pack.json"
GOAL = [{"type": "collect", "target": "1", "count": 12}]


class Diff(CliCase):
    def test_two_levels_in_words_with_their_win_rates(self):
        self.write_level("swap", *["? ? ? ? ?"] * 5, name="old.json", moves=2, goals=GOAL)
        self.write_level("swap", *["? ? ? ? ?"] * 4, "? crate ? ? ?", name="new.json", moves=20, goals=GOAL)
        lines = self.run_cli("diff", "old.json", "new.json", status=1).stdout.splitlines()
        self.assertEqual(lines[:3], ["new.json: 1 cell and 1 setting changed", "  Moves: 2 → 20", "  4,1: ? → crate"])
        found = self.ask("diff", "old.json", "new.json", status=1)
        self.assertEqual(found["cells"][0]["changes"], [{"key": "pieces", "before": "?", "after": "crate"}])
        for key, name in [("oldWinRate", "old.json"), ("newWinRate", "new.json")]:
            self.assertAlmostEqual(found[key], self.ask("simulate", name, "--runs", 1000)["winRate"], 4)
        self.assertEqual(self.ask("diff", "old.json", "old.json"), {"file": "old.json", "status": "unchanged", "cells": [], "settings": []})

    def test_two_packs(self):
        for folder, score in [("old", 10), ("new", 30)]:
            (self.folder / folder).mkdir()
            self.write(f"{folder}/{PACK}", {"rules": {"tileScore": score}})
            self.write_level("swap", "1 2", name=f"{folder}/same.json")
            self.write_level("swap", f"1 {score // 10}", name=f"{folder}/edited.json")
            self.write_level("swap", "1 2", name=f"{folder}/{folder}-name.json", id="kept")
            self.write_level("swap", "1 2", name=f"{folder}/only-{folder}.json")
        found = {it["file"]: it for it in self.ask_all("diff", "old", "new", "-o", "packs.png", status=1)}
        self.assertEqual({name: it["status"] for name, it in found.items()},
                         {f"new/{PACK}": "changed", "new/edited.json": "changed", "new/new-name.json": "changed",
                          "new/only-new.json": "added", "old/only-old.json": "removed"})
        self.assertEqual([it["key"] for it in found[f"new/{PACK}"]["settings"]], ["rules.tileScore"])
        self.run_cli("diff", "old/edited.json", "new/edited.json", "-o", "one.png", status=1)
        heights = [struct.unpack(">I", (self.folder / name).read_bytes()[20:24])[0] for name in ("one.png", "packs.png")]
        self.assertGreater(heights[1], 3 * heights[0])
        self.write("new/same.json", b"{")
        self.assertNotIn("same.json", self.run_cli("diff", "old", "new", status=2).stdout)

    def test_a_games_files_go_by_their_profile(self):
        shutil.copytree(DATA / "game-folder", self.folder / "game")
        self.write("lone", {**self.read("game/stage_01.json"), "turns": 30})
        found = self.ask("diff", "lone", "game/stage_01.json", "--as", "game/stage_01.json", "--runs", 0, status=1)
        self.assertEqual([it["text"] for it in found["settings"]], ["Moves: 30 → 12"])

    def test_what_it_refuses(self):
        self.assert_refused("it takes OLD NEW", "diff", "swap.json")
        self.assert_refused("two levels, two packs", "diff", "swap.json", ".")
        self.assert_refused("is a level;", "diff", "swap.json", "link.json", "-o", "blast.json")
        self.assert_refused("cannot be read", "diff", "none.json", "swap.json")


class Merge(CliCase):
    def test_a_conflict_keeps_ours_and_names_theirs(self):
        names = [self.write_level("swap", row, name=f"{place}.json") for place, row in enumerate(["? ?", "1 ?", "2 3"])]
        (conflict,) = self.ask("merge", *names, "-o", "out.json", status=1)["conflicts"]
        self.assertEqual([conflict[key] for key in ("cells", "base", "ours", "theirs")], [[[0, 0]], "?", "1", "2"])
        self.assertEqual(self.read("out.json")["board"]["pieces"], ["1 3"])

    def test_a_games_packed_layers_stay_packed(self):
        grid = {"path": "layers[0].data{,}", "form": "flat", "parts": [{"codes": {"0": "#", "1": "?", "2": "crate"}}]}
        settings = [{"key": key, "path": key} for key in ("width", "height")]
        self.write("map.profile", {"name": "map", "mode": "swap", "container": "json", "settings": settings, "grids": [grid]})

        def tiled(*ids):
            layer = {"width": 2, "height": 2, "encoding": "base64", "data": base64.b64encode(struct.pack("<4I", *ids)).decode()}
            return {"orientation": "orthogonal", "tilewidth": 8, "width": 2, "height": 2, "layers": [layer]}

        names = [self.write(f"map{place}", tiled(*ids)) for place, ids in enumerate([(1, 1, 1, 1), (2, 1, 1, 1), (1, 1, 1, 0)])]
        self.run_cli("merge", *names, "--profile", "map.profile", "-o", "out")
        self.assertEqual(self.read("out"), tiled(2, 1, 1, 0))

    def test_a_broken_side_writes_nothing(self):
        before = (self.folder / "swap.json").read_bytes()
        self.assert_refused("broken.json", "merge", "swap.json", "swap.json", self.write("broken.json", b"{"), "-o", "swap.json")
        self.assertEqual((self.folder / "swap.json").read_bytes(), before)

    def test_a_games_files_take_along_what_is_kept_beside_them(self):
        for name in ("base", "ours", "theirs"):
            shutil.copytree(DATA / "game-folder", self.folder / name)
        self.write("ours/stage_01.json", {**self.read("base/stage_01.json"), "turns": 30})
        (self.folder / "theirs/.matchwright").mkdir()
        changes = [{"at": ["name"], "to": "Pond"}]
        self.write("theirs/.matchwright/stage_01.json.json", {"format": "matchwright-kept", "changes": changes})
        self.run_cli("merge", *[f"{name}/stage_01.json" for name in ("base", "ours", "theirs")], "-o", "ours/stage_01.json")
        self.assertEqual(self.read("ours/stage_01.json")["turns"], 30)
        self.assertEqual(self.read("ours/.matchwright/stage_01.json.json")["changes"], changes)
        loose = self.write("loose", self.read("base/stage_01.json"))
        self.run_cli("merge", loose, loose, loose, "--as", "ours/stage_01.json", "-o", "ours/stage_01.json")
        self.assertEqual(self.read("ours/.matchwright/stage_01.json.json")["changes"], changes)


class Git(CliCase):
    """Real git, set up by the manual's own two lines."""

    def setUp(self):
        super().setUp()
        self.folder = self.folder / "repository"
        (self.folder / "my levels").mkdir(parents=True)
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
        self.environment.update(PATH=f"{Path(CLI).resolve().parent}{os.pathsep}{os.environ['PATH']}",
                                GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
        self.shell("git init -q -b main && git config user.name Test && git config user.email test@example.invalid")

    def shell(self, line, status=0):
        result = subprocess.run(line, shell=True, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout

    def use_driver(self):
        lines = re.search(r"```sh\n(git config merge.*\n.*)\n```", (ROOT / "resources/manual/review.md").read_text("utf-8"))
        self.shell(lines[1])

    def merge(self, files, status=0):
        """`files` has the base, ours and theirs of each name."""
        for side, step in [(0, "true"), (2, "git checkout -q -b other"), (1, "git checkout -q main")]:
            self.shell(step)
            for name, versions in files.items():
                (self.folder / name).parent.mkdir(exist_ok=True)
                if versions[side] is not None:
                    self.write(name, versions[side])
            self.shell("git add -A && git commit -q -m edit")
        return self.shell("git merge --no-edit other", status)

    def test_two_edits_of_one_row_in_a_pack(self):
        self.use_driver()
        pack = '{\n"name": "%s",\n"elements": [{"name": "reed"}],\n"rules": {"tileScore": 30},\n"notes": "%s"\n}\n'
        levels = [{"mode": "swap", "board": {"pieces": [row]}} for row in ("? ? ?", "reed ? ?", "? ? crate")]
        self.merge({"my levels/one.json": levels,
                    f"my levels/{PACK}": [(pack % it).encode() for it in [("a", "a"), ("b", "a"), ("a", "c")]],
                    "data.json": [b"[\n%d,\n0,\n%d\n]" % it for it in [(1, 1), (2, 1), (1, 3)]]})
        merged = self.read("my levels/one.json")
        self.assertEqual((merged["board"]["pieces"], "rules" in merged, "elements" in merged), (["reed ? crate"], False, False))
        self.assertEqual((self.folder / "my levels" / PACK).read_text(), pack % ("b", "c"))
        self.assertEqual(self.read("data.json"), [2, 0, 3])

    def test_conflicts_stop_the_merge_and_lose_nothing(self):
        self.use_driver()
        said = self.merge({"one.json": [{"mode": "swap", "moves": moves, "board": {"pieces": ["?"]}} for moves in (1, 2, 3)],
                           "data.json": [[1], [2], [3]]}, status=1)
        self.assertIn("Moves: was 1, ours 2, theirs 3", said)
        self.assertEqual(self.shell("git diff --name-only --diff-filter=U").split(), ["data.json", "one.json"])
        self.assertEqual(self.read("one.json")["moves"], 2)
        self.assertRegex((self.folder / "data.json").read_text(), r"(?s)<<<<<<< .*\[2\].*=======.*\[3\]")

    def test_a_games_file_keeps_its_format_and_both_sides_other_keys(self):
        self.use_driver()
        base = (DATA / "game-folder/stage_01.json").read_bytes()
        ours = base.replace(b"o,o,r", b"c,o,r").replace(b"frogs", b"rain")
        theirs = base.replace(b"r,o,o", b"r,o,c").replace(b"\t]", b'\t],\n\t"sky": 1')
        remarks = [{"at": ["cellComments", 0], "insert": {"cell": {"row": row, "column": 1}, "text": "hm"}} for row in (1, 2)]
        kept = ".matchwright/stage_01.json.json"
        self.merge({"game/matchwright-profile.json": [(DATA / "game-folder/matchwright-profile.json").read_bytes()] * 3,
                    "game/stage_01.json": [base, ours, theirs],
                    f"game/{kept}": [None, *[{"format": "matchwright-kept", "changes": [it]} for it in remarks]]})
        self.assertEqual((self.folder / "game/stage_01.json").read_bytes(), theirs.replace(b"o,o,r", b"c,o,r").replace(b"frogs", b"rain"))
        self.assertEqual(self.read(f"game/{kept}")["changes"], remarks)
        self.assertNotIn("format-loss", [it["code"] for it in self.ask("validate", "game/stage_01.json")["problems"]])

    def test_a_file_of_many_levels(self):
        self.use_driver()
        profile = {**self.read(DATA / "game-folder/matchwright-profile.json"), "levels": "list"}
        level = self.read(DATA / "game-folder/stage_01.json")
        first, second = level, {**level, "stage": 2}
        self.merge({"matchwright-profile.json": [profile] * 3,
                    "world.json": [{"list": [first, second]}, {"list": [first, {**second, "turns": 5}]},
                                   {"list": [{**first, "turns": 7}, {**second, "points": 1}]}]})
        self.assertEqual(self.read("world.json"), {"list": [{**first, "turns": 7}, {**second, "turns": 5, "points": 1}]})

    def test_markers_are_named_as_such(self):
        kit = (DATA / "kits/jelly-garden.txt").read_bytes()
        self.merge({"one.json": [{"mode": "swap", "board": {"pieces": [row]}} for row in "123"],
                    "7.txt": [kit.replace(b"0/14", limit) for limit in (b"0/1", b"0/2", b"0/3")]}, status=1)
        for name, line in [("one.json", 1), ("7.txt", 3)]:
            self.assert_refused(f"{name}: a merge conflict is not resolved: git's markers start at line {line}", "validate", name)
