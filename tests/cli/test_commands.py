import os
import re
import signal
import subprocess
import unittest

from cli_case import CliCase

PLAIN = {"refill": False, "shuffle": False, "specials": False}


class Usage(CliCase):
    def test_every_command_has_help(self):
        commands = re.findall(r"^  (\w+) ", self.run_cli("--help").stdout, re.MULTILINE)
        self.assertIn("analyze", commands)
        for command in commands:
            self.assertIn(f"Example:\n  matchwright-cli {command} ", self.run_cli(command, "--help").stdout)
        self.assertRegex(self.run_cli("--version").stdout, r"^matchwright-cli \d+\.\d+\.\d+$")

    def test_bad_usage_names_the_cause(self):
        self.assert_refused('did you mean "analyze"', "analyse", "swap.json")
        self.assert_refused("no file", "play")
        self.assert_refused("is a second", "play", "swap.json", "link.json")
        self.assert_refused("--seed needs a whole number", "deal", "swap.json", "--seed", "-1")
        self.assert_refused("given twice", "deal", "swap.json", "--seed", 1, "--seed", 2)
        self.assert_refused("--output is missing", "export", "swap.json")
        self.assert_refused('"left" is not a move', "play", "swap.json", "--moves", "left")
        self.assert_refused("none.json: cannot be read", "analyze", "none.json")

    @unittest.skipUnless(os.path.exists("/usr/share/i18n/locales/tr_TR"), "needs the sources of locales")
    def test_names_and_numbers_do_not_depend_on_the_locale(self):
        # Turkish has a decimal comma, and another lower case for I.
        subprocess.run(["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", self.folder / "tr_TR"], check=True)
        clean = (self.folder / "swap.json").read_bytes()
        for locale in ["C", "tr_TR"]:
            self.write("氷 é.json", clean.replace(b"ice:2", b"ICE:2"))
            answer = self.ask("format", "氷 é.json", env={**os.environ, "LOCPATH": str(self.folder), "LC_ALL": locale})
            self.assertEqual((self.folder / answer["file"]).read_bytes(), clean)


class Play(CliCase):
    def test_analyze_in_each_mode(self):
        swap = self.ask("analyze", self.write_level("swap", "1 1 1 2", "2 3 2 3"))
        self.assertEqual([(match["shape"], match["cells"]) for match in swap["matches"]], [("line3", [[0, 0], [0, 1], [0, 2]])])
        blast = self.ask("analyze", self.write_level("blast", "1 1 2"))
        self.assertEqual([(group["color"], group["score"]) for group in blast["groups"]], [(1, 20)])
        link = self.ask("analyze", self.write_level("link", "1 .", "block 1"))
        self.assertEqual(link["links"], [{"path": [[0, 0], [0, 1], [1, 1]]}])

    def test_play_reports_steps_and_the_outcome(self):
        level = self.write_level("swap", "1 1 2 1", rules=PLAIN, goals=[{"type": "score", "count": 30}])
        game = self.ask("play", level, "--moves", "0,2-0,3")
        self.assertEqual((game["status"], game["score"], game["board"]["pieces"]), ("won", 30, [". . . 2"]))
        self.assertEqual([step["kind"] for step in game["turns"][0]["steps"]], ["swap", "clear", "end"])
        self.assertIn("Won after 1 move, with 30 points.", self.run_cli("play", level, "--moves", "0,2-0,3").stdout)
        self.assert_refused("move 1 (0,1-0,2) is illegal", "play", level, "--moves", "0,1-0,2", status=1)

    def test_deals_follow_their_seeds_and_a_link_solution_wins(self):
        deals = self.ask_all("deal", "link.json", "--seed", 5, "--count", 3)
        self.assertEqual([deal["seed"] for deal in deals], [5, 6, 7])
        self.assertEqual(self.ask("deal", "link.json", "--seed", 7, "-o", "dealt.json"), deals[2])
        self.assertEqual(self.read("dealt.json")["board"], deals[2]["board"])
        self.assertEqual(self.ask("play", "dealt.json", "--moves", " ".join(deals[2]["solution"]))["status"], "won")


class Format(CliCase):
    def test_it_checks_rewrites_and_warns_of_comments(self):
        clean = (self.folder / "link.json").read_bytes()
        self.write("link.json", b"// draft\n" + clean)
        self.assertTrue(self.ask("format", "link.json", "--check", status=1)["differs"])
        self.assertIn("drops its comments", self.run_cli("format", "link.json").stderr)
        self.assertEqual((self.folder / "link.json").read_bytes(), clean)

    def test_it_goes_on_after_a_bad_file_and_leaves_other_formats_alone(self):
        answers = self.ask_all("format", self.write("grid.txt", b"12\n21\n"), "none.json", "pack", status=2)
        self.assertEqual([answer["file"] for answer in answers], ["pack/level2.json", "pack/wasps.json", "pack/level10.json"])
        self.assertEqual((self.folder / "grid.txt").read_bytes(), b"12\n21\n")

    @unittest.skipUnless(os.name == "posix", "needs a limit on file sizes")
    def test_a_full_disk_loses_nothing(self):
        import resource

        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

        level = self.write_level("swap", "1 2 3")
        before = (self.read(level), set(self.folder.iterdir()))
        self.assert_refused("level.json: cannot be written", "format", level, preexec_fn=fill_disk)
        self.assertEqual((self.read(level), set(self.folder.iterdir())), before)
