"""validate, simulate, tune, solve and verify."""

import csv
import io
import json
import os
import pty
import signal
import subprocess

from cli_case import CLI, DATA, ROOT, CliCase

GARDEN = DATA / "levels/garden.json"
STILL = {"refill": False, "shuffle": False}


class ValidateTest(CliCase):
    def test_errors_fail_and_warnings_only_when_strict(self):
        self.assertEqual(self.ask("validate", GARDEN)["problems"], [])
        (problem,) = self.ask("validate", self.write_level("link", "1 1 2"), status=1)["problems"]
        self.assertEqual((problem["severity"], problem["code"], problem["cells"]), ("error", "no-partner", [[0, 2]]))
        endless = self.write_level("swap", *["? ? ? ? ?"] * 5)
        self.assertIn("[endless]", self.run_cli("validate", endless).stdout)
        self.run_cli("validate", endless, "--strict", status=1)

    def test_names_a_missing_picture(self):
        self.write("words.svg", b'<svg xmlns="http://www.w3.org/2000/svg"><text x="1" y="9">A</text></svg>')
        pictures = enumerate(("words.svg", "gone.png"), 1)
        names = [{"type": "color", "target": str(color), "picture": file} for color, file in pictures]
        level = self.write_level("swap", *["? ? ? ? ?"] * 5, names=names)
        (problem,) = [it for it in self.ask("validate", level)["problems"] if it["code"] == "picture"]
        self.assertIn("gone.png", problem["message"])

    def test_goes_on_after_a_broken_file(self):
        answers = self.ask_all("validate", self.write("broken.json", b"{"), GARDEN, status=2)
        self.assertEqual([answer["file"] for answer in answers], [str(GARDEN)])


class SimulateTest(CliCase):
    def test_overtime_counts_in_moves_played_only(self):
        plain, longer = (self.ask("simulate", GARDEN, "--bot", "random", "--runs", 50, "--overtime", k) for k in (0, 4))
        self.assertGreater(longer["movesPlayed"], plain["movesPlayed"])
        for key in ("runs", "wins", "winRate", "meanScore", "goals"):
            self.assertEqual(longer[key], plain[key])

    def test_csv_has_a_row_a_level_and_keeps_names_as_text(self):
        named = self.write("named.json", {**json.loads(GARDEN.read_text()), "name": "=1+1"})
        rows = list(csv.DictReader(io.StringIO(self.run_cli("simulate", GARDEN, named, "--runs", 20, "--csv").stdout)))
        self.assertEqual([(row["name"], row["runs"]) for row in rows], [("Garden", "20"), ("'=1+1", "20")])

    def test_measures_what_studios_do(self):
        report = self.ask("simulate", GARDEN, "--bot", "greedy", "--runs", 200)
        counts = report["perGame"]
        self.assertTrue(counts["specialsFired"] > counts["combinations"] > 0 and counts["cascades"] > 0, counts)
        self.assertAlmostEqual(report["meanMovesLeft"] + report["meanMovesToWin"], 25, delta=0.011)
        self.assertGreater(report["wonWithFiveMore"], report["nearMisses"])
        self.assertEqual([len(track) for track in report["progress"]], [26] * len(report["goals"]))
        self.assertNotIn("players", report)
        self.assertIsNone(self.ask("simulate", GARDEN, "--runs", 20, "--overtime", 0)["wonWithFiveMore"])

    def test_findings_come_first_with_their_cells(self):
        floor = [". . . . . ."] * 2 + [". . ice ice . ."] + [". . . . . ."] * 2 + ["ice . . . . ice"]
        level = self.write("corners.json", {"mode": "swap", "colors": 4, "moves": 7, "goals": [{"type": "clear", "target": "ice"}],
                                            "board": {"pieces": ["? ? ? ? ? ?"] * 6, "floor": floor}})
        finding = self.ask("simulate", level, "--bot", "greedy")["findings"][0]
        self.assertEqual((finding["kind"], finding["cells"]), ("lastCells", [[5, 0], [5, 5]]))
        lines = self.run_cli("simulate", level, "--bot", "greedy").stdout.splitlines()
        self.assertTrue(lines[1].endswith("of the losses leave only these two cells."), lines)
        self.assertEqual(lines[2].strip(), finding["evidence"] + "; at 5,0 5,5.")

    def test_compares_players_and_boosters_in_columns_that_line_up(self):
        link = self.write_level("link", "1 1 2 2")
        table = self.run_cli("simulate", link, GARDEN, "--runs", 50, "--compare", "--csv").stdout
        pairs, garden = csv.DictReader(io.StringIO(table))
        self.assertEqual((pairs["players.strong"], pairs["boosters.bomb.gain"], pairs["findings"]), ("1.0", "", ""))
        strong, bomb = (self.ask("simulate", GARDEN, "--runs", 50, *more)["winRate"] for more in (("--skill", 1), ("--start", "bomb")))
        self.assertEqual(float(garden["players.strong"]), strong)
        self.assertAlmostEqual(float(garden["boosters.bomb.gain"]), bomb - float(garden["winRate"]))

    def test_shows_progress_on_a_terminal_and_stops_cleanly(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        words = [CLI, "simulate", GARDEN, "--runs", "2000000000", "--json"]
        with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=terminal) as process:
            os.close(terminal)
            bar = os.read(screen, 100)
            process.send_signal(signal.SIGINT)
            report = json.loads(process.stdout.read())
        self.assertIn(b"] 0%", bar)
        self.assertEqual((process.returncode, report["stopped"]), (130, True))
        self.assertGreater(report["runs"], 0)

    def test_bad_options_are_named(self):
        self.assert_refused("random, greedy, expert", "simulate", GARDEN, "--bot", "clever")
        self.assert_refused("--runs", "simulate", GARDEN, "--runs", 0)
        self.assert_refused("from 0 to 1", "tune", GARDEN, "--target", 40, "-o", "out.json")
        self.assert_refused("it takes moves", "tune", GARDEN, "--target", 0.4, "--change", "enemyStrength", "-o", "out.json")
        self.assert_refused("--seconds", "solve", GARDEN, "--seconds", "nan")


class TuneTest(CliCase):
    def test_writes_the_setting_that_it_reports(self):
        answer = self.ask("tune", GARDEN, "--target", 0.5, "--runs", 200, "-o", "out.json")
        self.assertEqual((answer["changed"], answer["from"], answer["to"]), ("moves", 25, self.read("out.json")["moves"]))

    def test_says_when_the_target_is_out_of_reach(self):
        level = self.write_level("blast", "1 1", goals=[{"type": "clear", "target": "tiles"}], rules=STILL)
        self.assertIn("out of reach", self.run_cli("tune", level, "--target", 0.4, "-o", "out.json").stdout)


class SolveAndVerifyTest(CliCase):
    def solved(self):
        level = self.write("garden.json", GARDEN.read_bytes())
        (self.folder / "games").mkdir()
        return self.ask("solve", level, "--nodes", 2000, "-o", "games/win.json")

    def test_a_solution_plays_and_its_replay_verifies(self):
        solution = self.solved()
        self.assertEqual(self.ask("play", "garden.json", "--moves", " ".join(solution["moves"]))["status"], "won")
        verdict = self.ask("verify", "games/win.json")
        self.assertEqual((verdict["result"], verdict["status"], verdict["score"]), ("valid", "won", solution["score"]))

    def test_each_replay_of_a_folder_gets_its_verdict(self):
        self.solved()
        replay = self.read("games/win.json")
        self.write("games/a.json", {**replay, "moves": ["0,0-8,8"]})
        self.write("games/b.json", {**replay, "seed": replay["seed"] + 1, "moves": []})
        self.write("games/c.json", {**replay, "rulesVersion": 99})
        results = [verdict["result"] for verdict in self.ask_all("verify", "games", "--level", "garden.json", status=1)]
        self.assertEqual(results, ["illegalMove", "falseClaim", "unverifiable", "valid"])

    def test_a_changed_or_missing_level_is_unverifiable(self):
        self.solved()
        self.write("garden.json", {**self.read("garden.json"), "moves": 26})
        self.assertEqual(self.ask("verify", "games/win.json", status=1)["result"], "unverifiable")
        (self.folder / "garden.json").unlink()
        self.assertIn("--level", self.ask("verify", "games/win.json", status=1)["message"])

    def test_an_unsolvable_board_lists_its_leftovers(self):
        answer = self.ask("solve", self.write_level("link", "1 2", "2 1", "3 3"))
        self.assertEqual((answer["result"], len(answer["leftover"])), ("unsolvable", 4))


class SamplePackTest(CliCase):
    def test_each_level_is_sound_and_near_its_target_on_a_rising_curve(self):
        self.check_pack("orchard", 20)

    def test_so_is_each_level_that_brings_in_the_library(self):
        self.check_pack("riverside", 30)

    def check_pack(self, name, least):
        pack = ROOT / "resources/samples" / name
        self.run_cli("validate", pack, "--strict")
        reports = self.ask_all("simulate", pack, "--overtime", 0)
        targets = [self.read(report["file"])["targetWinRate"] for report in reports]
        self.assertGreaterEqual(len(targets), least)
        self.assertEqual(targets, sorted(targets, reverse=True))
        for report, target in zip(reports, targets):
            self.assertAlmostEqual(report["winRate"], target, delta=0.05, msg=report["name"])
