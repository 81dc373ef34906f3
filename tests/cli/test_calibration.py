"""`calibrate`, and what a calibrated pack changes in the other commands. The players are simulated."""

from cli_case import CliCase

PACK_FILE = "game/matchwright-pack.json"


class Calibration(CliCase):
    def setUp(self):
        super().setUp()
        (self.folder / "game").mkdir()
        for number in range(1, 11):
            goal = {"type": "collect", "target": "1", "count": 8 + 2 * number}
            self.write_level("swap", *["? ? ? ? ?"] * 5, name=f"game/level{number}.json", colors=5, moves=12, goals=[goal])

    def write_table(self, levels=10, header="Level;Attempts;Wins"):
        rows = [f"{number};1000;{850 - 70 * number}" for number in range(1, levels + 1)]
        return self.write("players.csv", "\r\n".join([header, *rows, "Bonus;5;1"]).encode("utf-16"))

    def test_a_fit_is_stored_and_used(self):
        self.assertNotIn("playerWinRate", self.ask("simulate", "game/level4.json", "--runs", 10))
        fit = self.ask("calibrate", "game", self.write_table(), "--runs", 200)
        self.assertEqual((fit["levels"], fit["unmatched"]), (10, [{"level": "Bonus", "line": 12, "rows": 1}]))
        self.assertLess(fit["error"], fit["errorOfAverage"] / 2)
        self.assertIn("levels are few", " ".join(fit["notes"]))
        (stored,) = (data for data in self.read(PACK_FILE)["playerCalibration"]["levels"] if data["file"] == "level4.json")
        self.assertEqual((stored["attempts"], stored["wins"]), (1000, 570))
        for words in ((), ("--bot", "greedy"), ("--skill", 0.11), ("--overtime", 0)):
            report = self.ask("simulate", "game/level4.json", "--runs", 200, *words)
            self.assertAlmostEqual(report["playerWinRate"], stored["predicted"], 3)
            self.assertTrue(report["playerWinRateLow"] < 0.57 < report["playerWinRateHigh"])

        tune = ("tune", "game/level9.json", "--target", 0.5, "--runs", 400, "-o", "game/tuned.json")
        self.assertAlmostEqual(self.ask(*tune)["playerWinRate"], 0.5, delta=0.07)
        self.assertAlmostEqual(self.ask("simulate", "game/tuned.json", "--runs", 400)["playerWinRate"], 0.5, delta=0.09)
        self.assertNotIn("playerWinRate", self.ask(*tune, "--skill", 1))

    def test_seeds_are_ranked_and_kept_by_the_predicted_rate(self):
        self.ask("calibrate", "game", self.write_table(), "--runs", 200)
        words = ("seeds", "game/level4.json", "--count", 20, "--runs", 40)
        lines = self.ask_all(*words)
        self.assertEqual(lines, sorted(lines, key=lambda line: line["playerWinRate"]))
        self.assertEqual([line["winRate"] for line in lines], [line["wins"] / 40 for line in lines])
        highest = lines[9]["playerWinRate"] + 1e-5
        answer = self.ask(*words, "--keep", f"0-{highest:.6f}", "-o", "game/pool.json")
        self.assertEqual(self.read("game/pool.json")["seeds"], sorted(it["seed"] for it in lines if it["playerWinRate"] <= highest))
        self.assertAlmostEqual(answer["playerWinRate"], self.ask("simulate", "game/pool.json")["playerWinRate"], delta=0.06)
        for own in (("--skill", 1), ("--bot", "greedy")):
            self.assertNotIn("playerWinRate", self.ask_all(*words, *own)[0])

    def test_too_few_levels_write_nothing(self):
        self.assert_refused("too few levels", "calibrate", "game", self.write_table(7), status=1)
        self.assertFalse((self.folder / PACK_FILE).exists())

    def test_columns_are_named_and_checked(self):
        table = self.write_table(header="Taso;A;B")
        self.assert_refused("no column is known to name the level", "calibrate", "game", table)
        read = self.ask("calibrate", "game", table, "--check", "--columns", "level=taso, attempts=A, wins=3", "--first", 2)
        self.assertEqual(read["data"][0], {"file": "level1.json", "attempts": 1000, "wins": 710})
        self.assertFalse((self.folder / PACK_FILE).exists())
