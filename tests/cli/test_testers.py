"""Testers' results under `verify` and `calibrate`. The testers are simulated."""

import copy
import json

from cli_case import DATA, CliCase


def results_of(attempts, pack="game"):
    return {"format": "matchwright-results", "version": 1, "pack": pack, "attempts": attempts}


class Verifying(CliCase):
    def setUp(self):
        super().setUp()
        self.results = json.loads((DATA / "results/swap.results.json").read_bytes())

    def test_each_attempt_gets_a_verdict(self):
        won, unfinished = self.ask_all("verify", self.write("a.results.json", self.results), "--level", "swap.json")
        self.assertEqual((won["id"], won["rating"], won["result"], won["status"]), ("5f0c9a41d27be386", 4, "valid", "won"))
        self.assertEqual((unfinished["result"], unfinished["status"]), ("valid", "playing"))
        self.assertIn("--level names one", self.run_cli("verify", "a.results.json", status=1).stdout)

    def test_a_forged_or_broken_attempt_loses_no_other(self):
        self.results["attempts"][0]["replay"]["score"] += 1
        verify = ("verify", "a.results.json", "--level", "swap.json")
        self.write("a.results.json", self.results)
        self.assertEqual([line["result"] for line in self.ask_all(*verify, status=1)], ["falseClaim", "valid"])
        self.results["attempts"][0]["rating"] = 9
        self.write("a.results.json", self.results)
        self.assertEqual(self.ask(*verify, status=2)["result"], "valid")
        self.assert_refused("attempt 1, line 1, rating", *verify)
        self.write("a.results.json", results_of([]))
        self.assert_refused("holds no attempt", *verify)

    def test_they_are_no_levels_of_a_pack(self):
        before = self.ask_all("validate", "pack")
        text = json.dumps(self.results).encode()
        self.write("pack/renamed.json", self.results)
        self.write("pack/cut.results (1).json", text[:150])
        self.write("pack/huge.results.json", text + b" " * (5 << 20))
        self.assertEqual(self.ask_all("validate", "pack"), before)
        self.assert_refused("results, not a level", "validate", "pack/renamed.json")


class Calibrating(CliCase):
    def setUp(self):
        super().setUp()
        (self.folder / "game").mkdir()
        self.attempts = []
        for number in range(1, 9):
            goal = {"type": "collect", "target": "1", "count": 12 + 2 * number}
            level = self.write_level("swap", *["? ? ? ? ?"] * 5, name=f"game/level{number}.json", colors=5, moves=12, goals=[goal])
            self.run_cli("solve", level, "--nodes", 5000, "-o", "won.json")
            won = self.read("won.json")
            del won["level"]
            begun = self.ask("play", level, "--seed", won["seed"], "--moves", won["moves"][0])
            left = {**won, "moves": won["moves"][:1], "status": "playing", "score": begun["score"]}
            self.attempts += [{"id": f"{number:x}{index:02x}", "number": number, "replay": won if index >= number else left}
                              for index in range(10)]

    def test_files_and_folders_stand_for_a_table(self):
        self.write("a.results.json", results_of(self.attempts[:50]))
        self.write("game/b.results.json", results_of(self.attempts[30:]))
        fit = self.ask("calibrate", "game", "a.results.json", "game", "--runs", 100)
        self.assertEqual(fit["levels"], 8)
        self.assertIn("unfinished attempts, counted as lost: 36", fit["notes"])
        stored = self.read("game/matchwright-pack.json")["playerCalibration"]["levels"]
        self.assertEqual([(data["attempts"], data["wins"]) for data in stored], [(10, 10 - number) for number in range(1, 9)])

    def test_what_is_left_out_is_said(self):
        forged = copy.deepcopy(self.attempts[0])
        forged["id"], forged["replay"]["status"] = "f", "won"
        self.write("a.results.json", results_of([*self.attempts, forged]))
        self.write("game/level2.json", {**self.read("game/level2.json"), "moves": 13})
        read = self.ask("calibrate", "game", "a.results.json", "--check")
        self.assertEqual((read["levels"], read["data"][0]["wins"]), (7, 9))
        notes = "\n".join(read["notes"])
        self.assertIn("left out 10 attempts: level2.json: it was played on an older version", notes)
        self.assertIn("left out 1 attempt: level1.json: it claims the status won", notes)
        self.assert_refused("a table must come alone", "calibrate", "game", "a.results.json", self.write("t.csv", b"level"))
