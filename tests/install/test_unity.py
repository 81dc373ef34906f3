"""The Unity package that the build lays out. Mono stands in for Unity, which these tests do not run."""

import json
import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from test_install import output_of

BUILD = Path(os.environ["MATCHWRIGHT_BUILD"])
PACKAGE = Path(os.environ["MATCHWRIGHT_UNITY_PACKAGE"])
ROOT = Path(__file__).resolve().parents[2]


def plugin():
    (found,) = PACKAGE.glob("Runtime/Plugins/Linux/*/libmatchwright.so")
    return found


class Layout(unittest.TestCase):
    def test_the_manifest_names_the_folder_and_the_release(self):
        manifest = json.loads((PACKAGE / "package.json").read_text())
        self.assertEqual(manifest["name"], PACKAGE.name)
        self.assertRegex(manifest["name"], r"^[a-z]+(\.[a-z0-9_-]+){2,}$")
        self.assertRegex(manifest["version"], r"^\d+\.\d+\.\d+$")
        self.assertIn(manifest["version"], output_of(BUILD / "bin/matchwright-cli", "--version"))

    def test_the_binding_is_an_assembly_of_its_own(self):
        self.assertEqual(json.loads((PACKAGE / "Runtime/Matchwright.asmdef").read_text())["name"], "Matchwright")
        self.assertEqual([path.read_bytes() for path in PACKAGE.rglob("*.cs")],
                         [(ROOT / "resources/examples/Matchwright.cs").read_bytes()])

    def test_everything_has_a_guid_of_its_own_and_nothing_is_a_link(self):
        assets = [path for path in PACKAGE.rglob("*") if path.suffix != ".meta"]
        self.assertEqual({Path(f"{path}.meta") for path in assets}, set(PACKAGE.rglob("*.meta")))
        guids = set()
        for path in assets:
            meta = Path(f"{path}.meta").read_text()
            self.assertFalse(path.is_symlink(), path)
            self.assertEqual("folderAsset: yes" in meta, path.is_dir(), path)
            guids.update(re.findall(r"^guid: ([0-9a-f]{32})$", meta, re.MULTILINE))
        self.assertEqual(len(guids), len(assets))

    def test_the_library_is_for_its_platform_alone(self):
        self.assertEqual(plugin().read_bytes(), (BUILD / "lib/libmatchwright.so").read_bytes())
        meta = Path(f"{plugin()}.meta").read_text()
        self.assertEqual(re.findall(r"first:\s+(.+)\s+second:\s+enabled: 1", meta), ["Editor: Editor", "Standalone: Linux64"])
        self.assertIn("OS: Linux", meta)


@unittest.skipUnless(shutil.which("mcs"), "needs Mono")
class Binding(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def assert_plays(self, defines, **environment):
        assembly, program = self.folder / "Matchwright.dll", self.folder / "Play.exe"
        output_of("mcs", "-target:library", f"-define:{defines}", f"-out:{assembly}", PACKAGE / "Runtime/Matchwright.cs")
        output_of("mcs", f"-reference:{assembly}", f"-out:{program}", ROOT / "resources/examples/Play.cs")
        played = output_of("mono", program, ROOT / "tests/data/version-1/swap-export.json", env={**os.environ, **environment})
        self.assertRegex(played, r"verified [1-9]\d* points")

    def test_the_editor_and_android_load_the_plugin(self):
        for defines in ["UNITY_EDITOR;UNITY_IOS", "UNITY_EDITOR;UNITY_WEBGL", "UNITY_ANDROID"]:
            with self.subTest(defines):
                self.assert_plays(defines, LD_LIBRARY_PATH=str(plugin().parent))

    def test_ios_and_the_web_find_the_static_library_in_their_own_process(self):
        linked = self.folder / "player.so"
        output_of("c++", "-shared", "-o", linked, "-Wl,--no-undefined,--whole-archive", BUILD / "lib/libmatchwright_static.a",
                  "-Wl,--no-whole-archive", "-pthread")
        for defines in ["UNITY_IOS", "UNITY_WEBGL"]:
            with self.subTest(defines):
                self.assert_plays(defines, LD_PRELOAD=str(linked))


if __name__ == "__main__":
    unittest.main()
