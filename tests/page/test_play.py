"""Plays exported pages in Chromium, by touch, and has the command line verify what they keep."""

import json

from cli_case import ROOT, CliCase
from phone import Phone

RANDOM = ["? ? ? ? ? ?"] * 6
FIXED = {"deal": "fixed", "seed": 7}
HERO = {"color": 1, "mana": 10, "skill": {"name": "Bolt", "effects": [{"type": "damage", "power": 900}]}}
WAVE = {"enemies": [{"color": 1, "health": 900, "attack": 1, "column": column} for column in (0, 4)]}
LEVELS = {
    "swap": {"mode": "swap", "moves": 12, "colors": 4, "stars": [1, 2, 900_000], **FIXED,
             "goals": [{"type": "clear", "target": "crate"}],
             "board": {"pieces": [*RANDOM[:5], "crate:2 ? ? ? ? crate"]}},
    "blast": {"mode": "blast", "moves": 12, "colors": 3, "goals": [{"type": "collect", "target": "1", "count": 20}],
              "board": {"pieces": RANDOM}, **FIXED},
    "battle": {"mode": "battle", "colors": 4, "moves": 8, "board": {"pieces": RANDOM}, **FIXED,
               "battle": {"heroes": [HERO], "waves": [WAVE] * 2}},
    "link": {"mode": "link", "colors": 4, "seconds": 3_000, "rules": {"clock": True}, **FIXED,
             "board": {"pieces": ["? ? ? ?"] * 3}},
}
PAIRS = {"mode": "link", "rules": {"shuffle": False}, "board": {"pieces": ["1 1 2 2"]}}


class Playing(CliCase):
    @classmethod
    def setUpClass(cls):
        cls.phone = Phone()
        cls.addClassCleanup(cls.phone.quit)

    def tearDown(self):
        self.assertEqual(self.phone.complaints(), [])

    def open(self, level):
        """Each test has results of its own, since they are stored by the name."""
        self.write("level.json", {"name": self.id(), **level})
        self.run_cli("export", "level.json", "--format", "web", "-o", "play.html")
        self.phone.open(self.folder / "play.html")
        self.phone.begin()

    def results(self):
        self.phone.tap("#open-results" if self.phone.has("#outcome[open]") else "#open-menu")
        self.saved = self.phone.save_results()
        return json.loads(self.saved.read_bytes())

    def verified(self, attempt):
        return self.ask("verify", self.write("attempt.json", attempt["replay"]), "--level", "level.json")

    def win(self, level, swipes):
        self.open(level)
        moves = self.ask("solve", "level.json", "--nodes", 20_000, "--seconds", 600)["moves"]
        for move in moves:
            self.phone.play(move, swipes)
        self.phone.wait_for("#outcome.won[open]")
        self.phone.tap("#ratings :nth-child(4)")
        (attempt,) = self.results()["attempts"]
        self.assertEqual((attempt["number"], attempt["rating"], len(attempt["replay"]["moves"])), (1, 4, len(moves)))
        verdict = self.verified(attempt)
        self.assertEqual((verdict["result"], verdict["status"]), ("valid", "won"))
        self.assertEqual(self.phone.text("#score"), f"{verdict['score']:,}")
        return attempt["replay"]["moves"]

    def test_swap_is_won_by_swipes(self):
        self.win(LEVELS["swap"], swipes=True)
        self.assertTrue(self.phone.has("#outcome-stars .star:not(.empty):nth-child(2) + .empty"))

    def test_swap_is_won_by_taps_too(self):
        self.win(LEVELS["swap"], swipes=False)

    def test_a_mouse_drags_a_swap(self):
        self.open(LEVELS["swap"])
        move = self.ask("analyze", "level.json")["moves"][0]
        start, end = self.phone.points(move)
        for kind, (x, y) in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
            self.phone.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
        self.phone.wait(lambda: self.phone.text("#moves") == "11")
        self.assertEqual(self.results()["attempts"][0]["replay"]["moves"], [move])

    def test_blast_is_won(self):
        self.win(LEVELS["blast"], swipes=False)

    def test_link_is_won_against_the_clock(self):
        times = [int(move.split("@")[1]) for move in self.win(LEVELS["link"], swipes=False)]
        self.assertEqual(times, sorted(set(times)))

    def test_a_battle_is_won_with_a_skill(self):
        moves = self.win(LEVELS["battle"], swipes=True)
        self.assertTrue(any(move.startswith("skill:") for move in moves), moves)

    def test_a_swipe_on_the_board_starts_no_fling_that_would_swallow_the_next_tap(self):
        for mode, level in LEVELS.items():
            with self.subTest(mode):
                self.open(level)
                self.phone.driver.execute_script("""addEventListener("touchstart",
                    event => window.touched = {cancelled: event.defaultPrevented}, {passive: true})""")
                self.phone.touch(*self.phone.points("1,1-1,2"))
                touched = self.phone.wait(lambda: self.phone.driver.execute_script("return window.touched"))
                self.assertTrue(touched["cancelled"])

    def test_an_illegal_move_is_explained_and_an_unplayed_game_is_not_kept(self):
        self.open({**PAIRS, "rules": {"outsidePaths": False}, "board": {"pieces": ["1 2 2 1"]}})
        self.phone.play("0,0-0,3", swipes=False)
        self.assertEqual(self.phone.text("#advice"), "No open path joins the tiles.")
        self.phone.tap("#restart")
        self.phone.tap("#open-menu")
        self.assertTrue(self.phone.has("#save:disabled"))

    def test_boosters_and_extra_moves_reach_the_replay(self):
        boosters = [{"type": "hammer"}, {"type": "switch"}, {"type": "shuffle"}, {"type": "extra", "moves": 3}]
        self.open({**LEVELS["swap"], "requires": ["boosters"], "moves": 1, "boosters": boosters,
                   "goals": [{"type": "score", "count": 900_000}]})
        self.phone.tap("#booster-hammer")
        self.phone.play("5,0")
        self.assertTrue(self.phone.has("#booster-hammer:disabled"))
        self.phone.tap("#booster-switch")
        self.phone.play("0,0-0,1")
        self.phone.tap("#booster-shuffle")
        self.phone.wait_for('#board[aria-busy="false"]')
        boosted = ["hammer:5,0", "switch:0,0-0,1", "shuffle"]
        state = self.ask("play", "level.json", "--moves", " ".join(boosted))
        move = self.ask("analyze", self.write("now.json", {"mode": "swap", "board": state["board"]}))["moves"][0]
        self.phone.play(move)
        self.phone.wait_for("#outcome.lost[open]")
        self.assertEqual(self.phone.text("#outcome-title"), "Out of moves")
        self.phone.tap("#extra")
        self.phone.wait(lambda: self.phone.text("#moves") == "3")
        (attempt,) = self.results()["attempts"]
        self.assertEqual(attempt["replay"]["moves"], [*boosted, move, "extra:3"])
        self.assertEqual(self.verified(attempt)["status"], "playing")

    def test_a_hint_is_free_unless_the_level_counts_them(self):
        for boosters, kept in [([], []), ([{"type": "hint", "count": 1}], ["hint"])]:
            self.open({**PAIRS, "requires": ["boosters"], "boosters": boosters})
            self.phone.tap("#booster-hint")
            self.assertEqual(self.phone.text("#advice"), "Link these two.")
            self.assertEqual(self.phone.has("#booster-hint:disabled"), bool(boosters))
            self.phone.play("0,0-0,1", swipes=False)
            self.assertEqual(self.results()["attempts"][0]["replay"]["moves"], [*kept, "0,0-0,1"])

    def test_a_chosen_link_tile_has_a_dark_rim(self):
        self.open(PAIRS)
        ((x, y),) = self.phone.points("0,1")
        brightness = """const [x, y] = arguments, box = live.getBoundingClientRect(), scale = live.width / box.width;
            const rim = y - 0.42 * parseFloat(board.style.getPropertyValue("--cell"));
            const pen = new OffscreenCanvas(1, 1).getContext("2d");
            pen.drawImage(live, -Math.floor((x - box.x) * scale), -Math.floor((rim - box.y) * scale));
            return pen.getImageData(0, 0, 1, 1).data[1]"""
        self.phone.wait(lambda: self.phone.driver.execute_script(brightness, x, y) > 150)
        self.phone.touch((x, y))
        self.phone.wait(lambda: self.phone.driver.execute_script(brightness, x, y) < 50)

    def test_only_a_wide_board_asks_for_the_phone_on_its_side(self):
        for rows, columns, asks in [(8, 18, True), (18, 8, False), (2, 4, False)]:
            self.open({"mode": "link", "board": {"pieces": [" ".join("?" * columns)] * rows}})
            self.assertEqual("on its side" in self.phone.text("#intro-how"), asks, (rows, columns))

    def test_the_time_runs_out(self):
        self.open({**PAIRS, "seconds": 1, "rules": {"clock": True}})
        self.phone.wait_for("#outcome.lost[open]")
        self.assertEqual(self.phone.text("#outcome-title"), "Out of time")
        self.assertEqual(self.verified(self.results()["attempts"][0])["result"], "valid")

    def test_a_pack_keeps_its_attempts_through_a_reload(self):
        (self.folder / "ponds").mkdir()
        self.write("ponds/matchwright-pack.json", {"name": "Two ponds"})
        self.write("ponds/a.json", PAIRS)
        self.write("ponds/b.json", {**PAIRS, "name": "Second", "board": {"pieces": ["3 3 1 1"]}})
        self.run_cli("export", "ponds", "--format", "web", "-o", "play.html")
        self.phone.open(self.folder / "play.html")
        self.phone.begin()
        for move in ["0,0-0,1", "0,2-0,3"]:
            self.phone.play(move, swipes=False)
        self.phone.wait_for("#outcome.won[open]")
        self.phone.tap("#next")
        self.phone.begin()
        self.phone.play("0,0-0,1", swipes=False)

        self.phone.open(self.folder / "play.html")
        self.assertEqual(self.phone.text("#intro-name"), "Second")
        self.phone.begin()
        self.phone.tap("#open-menu")
        self.phone.driver.find_element("id", "tester").send_keys('Tester "7"')
        self.phone.tap("#close-menu")
        results = self.results()
        first, second = results.pop("attempts")
        self.assertEqual(self.saved.name, "Two ponds.results.json")
        self.assertEqual(results, {"format": "matchwright-results", "version": 1, "pack": "Two ponds",
                                   "tester": 'Tester "7"'})
        self.assertEqual([list(first), first["number"], second["number"]], [["id", "number", "replay"], 1, 2])
        self.assertRegex(first["id"], "^[0-9a-f]{32}$")
        self.assertNotEqual(first["id"], second["id"])
        verdicts = self.ask_all("verify", self.saved, "--level", "ponds")
        self.assertEqual([(verdict["id"], verdict["result"], verdict["status"]) for verdict in verdicts],
                         [(first["id"], "valid", "won"), (second["id"], "valid", "playing")])

    def test_it_plays_without_storage(self):
        refusal = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no'); }})"
        added = self.phone.send("Page.addScriptToEvaluateOnNewDocument", source=refusal)
        self.addCleanup(self.phone.send, "Page.removeScriptToEvaluateOnNewDocument", **added)
        self.open(PAIRS)
        self.phone.play("0,0-0,1", swipes=False)
        self.assertEqual(len(self.results()["attempts"]), 1)
        self.assertIn("does not store", self.phone.text("#tally"))

    def test_a_designers_text_stays_text(self):
        name = "</title></script><img src=x> {{script}} & <!--"
        level = json.loads((ROOT / "resources/samples/goblin-gate.json").read_bytes())
        level["battle"]["heroes"][0]["name"] = name
        self.open({**level, "name": name})
        shown = [self.phone.text(selector) for selector in ["title", "h1", "#intro-name", "#hero-0 .name"]]
        self.assertEqual(shown, [name] * 4)
        self.assertFalse(self.phone.has("img"))
