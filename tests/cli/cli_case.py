"""Runs the real matchwright-cli in a scratch folder that holds a copy of the version 1 files."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = os.environ.get("MATCHWRIGHT_CLI", ROOT / "build/bin/matchwright-cli")
DATA = ROOT / "tests/data"
MODES = ["swap", "blast", "battle", "link"]


class CliCase(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name, "été levels")
        shutil.copytree(DATA / "version-1", self.folder)

    def run_cli(self, *words, status=0, **options):
        result = subprocess.run([CLI, *map(str, words)], cwd=self.folder, capture_output=True, encoding="utf-8", **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def ask_all(self, *words, **options):
        return [json.loads(line) for line in self.run_cli(*words, "--json", **options).stdout.split("\n")[:-1]]

    def ask(self, *words, **options):
        (answer,) = self.ask_all(*words, **options)
        return answer

    def assert_refused(self, cause, *words, status=2, **options):
        self.assertIn(cause, self.run_cli(*words, status=status, **options).stderr)

    def read(self, name):
        return json.loads((self.folder / name).read_bytes())

    def write(self, name, content):
        (self.folder / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return name

    def write_level(self, mode, *pieces, name="level.json", **keys):
        return self.write(name, {"mode": mode, "board": {"pieces": pieces}, **keys})
