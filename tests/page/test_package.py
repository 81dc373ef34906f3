"""Packs the npm package, and uses the tarball as a game would."""

import os
import shutil
import subprocess
import tarfile
from pathlib import Path

from cli_case import CLI, DATA, CliCase

HERE = Path(__file__).parent
RELEASE = DATA / "release-1.0"


class Package(CliCase):
    def setUp(self):
        super().setUp()
        self.succeed("npm", "pack", "--offline", "--no-update-notifier", f"--cache={self.folder}/cache",
                     Path(CLI).parents[1] / "npm")
        with tarfile.open(next(self.folder.glob("matchwright-*.tgz"))) as tarball:
            tarball.extractall(self.folder / "node_modules")
        (self.folder / "node_modules/package").rename(self.folder / "node_modules/matchwright")

    def succeed(self, *words, **options):
        result = subprocess.run(words, cwd=self.folder, capture_output=True, text=True, **options)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_the_pinned_games_give_the_same_results_in_node(self):
        # A level of a pack needs its export, which holds what the pack file gives it.
        (pack,) = [folder for folder in (RELEASE / "levels").iterdir() if folder.is_dir()]
        self.run_cli("export", pack, "-o", pack.name)
        self.succeed("node", shutil.copy(HERE / "package_test.mjs", self.folder),
                     env={**os.environ, "MATCHWRIGHT_RELEASE": str(RELEASE)})

    def test_its_types_accept_a_game_and_refuse_a_mistake(self):
        self.write("game.mts", b"""
            import {load, type Step} from "matchwright";
            const game = (await load()).loadLevel("{}").newGame(1);
            export const steps: Step[] = game.play(game.moves()[0]).steps;
            // @ts-expect-error
            export const score: string = game.state().score;
            // @ts-expect-error
            game.boostersLeft("spanner");
        """)
        self.succeed("tsc", "--strict", "--noEmit", "--target", "es2022", "--module", "node16", "game.mts")
