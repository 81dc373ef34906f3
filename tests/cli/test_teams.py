import csv
import shutil

from cli_case import ROOT, CliCase


class Teams(CliCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "resources/samples/fenlands", self.folder / "fens")
        self.boss = "fens/02-the-bog-king.json"
        self.few = ["--bot", "greedy", "--runs", 200]

    def test_the_samples_are_sound_and_near_their_targets(self):
        self.run_cli("validate", "fens", "--strict")
        for report in self.ask_all("simulate", "fens", "--overtime", 0):
            self.assertAlmostEqual(report["winRate"], self.read(report["file"])["targetWinRate"], delta=0.05)

    def test_each_team_has_the_rate_that_it_has_alone(self):
        report = self.ask("simulate", self.boss, "--teams", *self.few)
        teams = {team["name"]: team for team in report["teams"]}
        self.assertLess(teams["Weak"]["winRate"], teams["Typical"]["winRate"])
        self.assertLess(teams["Weak"]["strength"], report["recommendedStrength"])
        self.assertLess(report["recommendedStrength"], teams["Strong"]["strength"])
        alone = self.ask("simulate", self.boss, "--team", "Red stack", *self.few)
        self.assertEqual(alone["winRate"], teams["Red stack"]["winRate"])
        self.assertEqual(alone["heroes"][1]["name"], "Cinder")
        self.assertEqual(max(alone["enemies"], key=lambda enemy: enemy["meanDamage"])["name"], "Bog king")

    def test_a_table_of_several_modes_lines_up(self):
        rows = list(csv.reader(self.run_cli("simulate", "swap.json", self.boss, "--teams", "--csv", *self.few).stdout.splitlines()))
        self.assertEqual([bool(row[rows[0].index("recommendedStrength")]) for row in rows[1:]], [False, True])

    def test_tuning_names_its_team_and_keeps_the_levels_own(self):
        answer = self.ask("tune", self.boss, "--team", "Strong", "--target", 0.4, "-o", "fens/out.json", *self.few)
        self.assertEqual(answer["team"], "Strong")
        self.assertGreater(answer["to"], 100)
        tuned = self.read("fens/out.json")
        self.assertNotIn("heroes", tuned["battle"])
        self.assertEqual(tuned["targetWinRate"], 0.6)

    def test_an_unknown_team_is_refused(self):
        self.assert_refused("Red stack", "simulate", self.boss, "--team", "Nobody")
        self.assert_refused("names teams", "simulate", "battle.json", "--team", "Weak")
