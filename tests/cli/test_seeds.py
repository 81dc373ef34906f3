"""seeds."""

from cli_case import CliCase


class SeedsTest(CliCase):
    def level(self, **keys):
        keys.setdefault("goals", [{"type": "collect", "target": "1", "count": 10}])
        return self.write_level("swap", *["? ? ? ? ? ?"] * 6, moves=4, **keys)

    def test_ranks_the_hardest_first_on_any_number_of_threads(self):
        words = ("seeds", self.level(), "--count", 12, "--runs", 30, "--seed", 5)
        lines = self.ask_all(*words, "--threads", 1)
        self.assertEqual(sorted(line["seed"] for line in lines), list(range(5, 17)))
        self.assertEqual(lines, sorted(lines, key=lambda line: line["winRate"]))
        self.assertEqual(lines, self.ask_all(*words, "--threads", 3))
        self.assertEqual(self.run_cli(*words, "--csv").stdout.split()[0], "seed,runs,wins,winRate")

    def test_a_pool_is_ranked_by_default(self):
        lines = self.ask_all("seeds", self.level(deal="pool", seeds=[70, 3, 70]), "--runs", 5)
        self.assertEqual(sorted(line["seed"] for line in lines), [3, 70])

    def test_keeps_a_band_and_confirms_it(self):
        words = ("seeds", self.level(), "--count", 20, "--runs", 20)
        wanted = sorted(line["seed"] for line in self.ask_all(*words) if 0.1 <= line["winRate"] <= 0.9)
        answer = self.ask(*words, "--keep", "0.1-0.9", "-o", "pool.json")
        saved = self.read("pool.json")
        self.assertEqual((saved["deal"], saved["seeds"], answer["kept"]), ("pool", wanted, len(wanted)))
        again = self.ask("simulate", "pool.json", "--runs", 2000, "--seed", 99)
        self.assertAlmostEqual(answer["winRate"], again["winRate"], delta=0.06)

    def test_refusals_write_nothing(self):
        level = self.level(goals=[{"type": "collect", "target": "1", "count": 900}])
        for band in ("0.5", "0.6-0.4", "30-50", "nan-1", "-0.1-0.5"):
            self.assert_refused("--keep needs two rates", "seeds", level, f"--keep={band}", "-o", "pool.json")
        self.assert_refused("-o needs --keep", "seeds", level, "-o", "pool.json")
        self.assert_refused("no seed is in", "seeds", level, "--count", 3, "--keep", "0.5-1", "-o", "pool.json", status=1)
        self.assert_refused("nothing wins", "seeds", self.level(goals=[]), status=1)
        self.assertFalse((self.folder / "pool.json").exists())
