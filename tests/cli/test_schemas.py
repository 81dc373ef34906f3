import json

import jsonschema
from cli_case import DATA, MODES, ROOT, CliCase

SCHEMAS = ROOT / "resources/schema"
STUDIO_KEYS = {"studio": {}, "icon": {}, "otherKeys": {}}


def closed(schema):
    """The schema without room for unknown keys, so that a key which it forgets is an error."""
    if not isinstance(schema, dict):
        return schema
    result = {key: closed(value) for key, value in schema.items()}
    if schema.get("type") == "object":
        result.update(additionalProperties=False, properties={**STUDIO_KEYS, **result["properties"]})
    return result


def errors(content):
    schema = json.loads((SCHEMAS / f"{content['format'].removeprefix('matchwright-')}.schema.json").read_bytes())
    return [error.message for error in jsonschema.Draft202012Validator(closed(schema)).iter_errors(content)]


class Schemas(CliCase):
    def test_they_are_valid(self):
        self.assertEqual(len(list(SCHEMAS.glob("*.schema.json"))), 6)
        for path in SCHEMAS.glob("*.schema.json"):
            jsonschema.Draft202012Validator.check_schema(self.read(path))

    def test_samples_fixtures_and_their_exports_conform(self):
        paths = [*(ROOT / "resources/samples").rglob("*.json"), *self.folder.rglob("*.json"), *DATA.glob("results/*")]
        modes = set()
        for path in paths:
            content = self.read(path)
            self.assertEqual(errors(content), [], path)
            if content["format"] == "matchwright-level":
                self.run_cli("format", path, "--check")
                self.run_cli("export", path, "-o", "export.out")
                self.assertEqual(errors(self.read("export.out")), [], path)
                modes.add(content["mode"])
        self.assertEqual(modes, set(MODES))

    def test_faults_are_caught(self):
        for fault in [{"mode": "swop"}, {"moves": 10_000}, {"board": {}}, {"rules": {"slide": 1}}]:
            self.assertTrue(errors({**self.read("swap.json"), **fault}), fault)
        self.assertTrue(errors({**self.read("swap-export.json"), "rules": {}}))
