"""Link levels that are played against a clock."""

from cli_case import ROOT, CliCase

TRAIN = ROOT / "resources/samples/last-train.json"


class ClockTest(CliCase):
    def test_play_takes_times_and_names_a_late_move(self):
        self.write_level("link", "1 1 2 2", seconds=2, rules={"clock": True, "pairSeconds": 1})
        lost = self.ask("play", "level.json", "--moves", "0,0-0,1@1500 timeout")
        self.assertEqual((lost["loss"], lost["clock"]["now"]), ("outOfTime", 3000))
        self.assert_refused("the time had run out", "play", "level.json", "--moves", "0,0-0,1@2000", status=1)

    def test_the_sample_is_measured_and_tuned_in_seconds(self):
        report = self.ask("simulate", TRAIN, "--runs", 300)
        self.assertAlmostEqual(report["winRate"], 0.6, delta=0.1)
        self.assertEqual(report["wins"] + report["outOfTime"] + report["deadEnds"], 300)
        self.assertGreater(len(report["winRateBySeconds"]), 10)
        tuned = self.ask("tune", TRAIN, "--target", 0.9, "--runs", 300, "-o", "out.json")
        self.assertEqual((tuned["changed"], tuned["to"]), ("seconds", self.read("out.json")["seconds"]))
        self.assertGreater(tuned["to"], tuned["from"])
