"""tune within limits, suggest and generate."""

from cli_case import CliCase

ROWS = ["? ? ? ? ? ? ?"] * 3 + ["crate:2 crate:2 crate:2 ? crate:2 crate:2 crate:2"] + ["? ? ? ? ? ? ?"] * 2


class AdviceTest(CliCase):
    def level(self):
        return self.write_level("swap", *ROWS, colors=4, moves=5, goals=[{"type": "clear", "target": "crate"}])

    def test_tuning_keeps_the_moves_in_their_range(self):
        answer = self.ask("tune", self.level(), "--target", 0.4, "--moves", "7-7", "-o", "tuned.json")
        self.assertEqual((answer["from"], answer["to"], self.read("tuned.json")["moves"]), (5, 7, 7))
        self.assertEqual(answer["changes"][0], "Raise the moves from 5 to 7")
        self.assertTrue(answer["reached"])
        for text in ("9-7", "0-5", "many"):
            self.assert_refused("--moves needs two numbers", "tune", "level.json", "--target", 0.4, "--moves", text, "-o", "x.json")

    def test_a_suggestion_holds_its_level_and_its_rate(self):
        now = self.ask("simulate", self.level(), "--overtime", 0)["winRate"]
        target = round(now + (0.2 if now < 0.5 else -0.2), 2)
        best = self.ask_all("suggest", "level.json", "--target", target)[0]
        rate = self.ask("simulate", self.write("best.json", best["level"]), "--overtime", 0, "--seed", 5)["winRate"]
        self.assertAlmostEqual(rate, best["winRate"], delta=0.07, msg=best["change"])
        self.assert_refused("cannot be used together", "suggest", "level.json", "--target", 0.4, "--findings")

    def test_drafts_replace_no_file_and_the_same_seed_gives_the_same_boards(self):
        words = ("generate", "--like", self.level(), "--count", 1, "--target", 0.5, "--moves", "5-12", "-o", "drafts")
        first, second = (self.ask(*words)["file"] for _ in range(2))
        self.assertNotEqual(first, second)
        self.assertEqual(self.read(first)["board"], self.read(second)["board"])
        self.run_cli("validate", first, "--strict")
        self.assert_refused("they use crate", *words, "--elements", "ice")

    def test_a_miss_does_not_blame_goals_that_are_there(self):
        tiny = self.write_level("swap", *["? ? ? ?"] * 4, colors=4, moves=6, goals=[{"type": "score", "count": 500}])
        self.assert_refused("larger --width", "generate", "--like", tiny, "--count", 1, "--target", 0.5, "-o", "drafts", status=1)

    def test_a_level_without_goals_is_no_model(self):
        aimless = self.write_level("swap", *ROWS, moves=6)
        self.assert_refused("made 0 of 10", "generate", "--like", aimless, "--target", 0.5, "-o", "drafts", status=1)
        self.assert_refused("nothing wins", "suggest", aimless, "--target", 0.5, status=1)
