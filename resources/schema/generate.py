#!/usr/bin/env python3
"""Writes the JSON Schemas into the named folder, or beside this file. Each stands alone, so they repeat these parts."""

import json
import sys
from pathlib import Path
from typing import Any

Schema = dict[str, Any]
COUNT = 2_000_000_000
MODES = ["swap", "blast", "battle", "link"]
DIRECTIONS = ["down", "up", "left", "right"]


def described(about: str, **keys: Any) -> Schema:
    return {"description": about, **keys} if about else keys


def text(about: str = "", **keys: Any) -> Schema:
    return described(about, type="string", **keys)


def flag(about: str) -> Schema:
    return described(about, type="boolean")


def whole(least: int, most: int = COUNT, about: str = "") -> Schema:
    return described(about, type="integer", minimum=least, maximum=most)


def choice(names: list[str], about: str = "") -> Schema:
    return text(about, enum=names)


def many(items: Schema, most: int | None = None, about: str = "") -> Schema:
    return described(about, type="array", items=items, **({"maxItems": most} if most else {}))


def record(properties: Schema, required: str = "") -> Schema:
    return {"type": "object", "properties": properties, **({"required": required.split()} if required else {})}


def ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


MOVE = text("3,2-3,3 swaps or links, 3,2 taps, skill:0@2 uses a skill.", pattern=r"^(\d+,\d+(-\d+,\d+)?|skill:\d+@\d+)$")
PICTURE = text("A stock picture's name, or a path from this file's folder.")
SEED = whole(0, 2**53 - 1, "Picks the deal and the refills.")
RULES = {
    "specials": flag("Large groups leave a special."),
    "refill": flag("New tiles enter at the start of each lane. Never in link."),
    "slide": flag("Tiles slide diagonally into cells that nothing feeds."),
    "shuffle": flag("A board with no move is shuffled. Otherwise the game is lost."),
    "gravity": choice(DIRECTIONS, "Which way pieces fall."),
    "lineAt": whole(0, 1024, "The size that leaves a row or column special. 0 means never."),
    "bombAt": whole(0, 1024, "The size that leaves a bomb. 0 means never."),
    "rainbowAt": whole(0, 1024, "The size that leaves a rainbow. 0 means never."),
    "flyers": flag("Swap and battle: a 2x2 square matches, and leaves a flyer."),
    "bombRadius": whole(0, 31, "1 is 3x3."),
    "bigBombRadius": whole(0, 31, "Of two bombs together."),
    "scoring": choice(["combo", "samegame"]),
    "tileScore": whole(0, 10_000, "Combo scoring: points a tile."),
    "bonusScore": whole(0, 10_000, "Combo scoring: times the square of a group's tiles beyond three."),
    "emptyBonus": whole(0, about="SameGame scoring: for an empty board."),
    "minGroup": whole(1, 1024, "Blast: the smallest group that a tap clears."),
    "chainGroup": whole(0, 1024, "Blast: after a fall, groups of this size clear by themselves. 0 means never."),
    "closeColumns": flag("Blast: empty columns close to the left."),
    "outsidePaths": flag("Link: paths may use a ring of cells around the board."),
    "shift": choice(["none", *DIRECTIONS, "center", "outward"], "Link: where tiles slide after each pair."),
    "shuffles": whole(0, 99, "Link: how many shuffles a game may use."),
    "difficulty": whole(0, 100, "Link: how hard a deal is."),
    "secondsPerMove": whole(1, 9_999, "What a move takes of a time limit where no clock runs."),
}
ELEMENT = {
    "name": text("Its token.", pattern="^[a-z][a-z0-9_-]{0,31}$"),
    "layer": choice(["pieces", "floor", "cover"]),
    "hits": whole(0, 99, "0 means that nothing breaks it."),
    "hitByClearBeside": flag("A clear on one of its four neighbours hits it."),
    "hitByClearOn": flag("Floor and cover: a clear of the tile on its cell hits it."),
    "hitBySpecial": flag("A special hits it."),
    "color": whole(0, 64, "If not 0, only clears of this colour count."),
    "falls": flag("It falls like a tile."),
    "swappable": flag("It may be swapped with a tile that then matches."),
    "exits": flag("It leaves the board at an exit."),
    "pins": flag("Cover: its piece cannot be swapped and does not fall."),
    "spreads": flag("After a move that hit none of its kind, it takes a neighbouring cell."),
    "leaves": text("The token that takes its place when it breaks."),
    "emits": text("The token that replaces a neighbouring tile at each hit."),
    "picture": PICTURE,
}
EFFECT = {
    "type": choice(["damage", "heal", "attackUp", "attackDown", "defenseUp", "defenseDown", "damageOverTime"]),
    "target": choice(["opponent", "neighbors", "allOpponents", "self", "ally", "allAllies"]),
    "power": whole(0, 10_000, "In percent."),
    "turns": whole(1, 99, "How long it lasts, for the types that do."),
}
FIGHTER = {
    "name": text(),
    "color": whole(1, 8),
    "health": whole(1),
    "attack": whole(1),
    "defense": whole(1),
    "mana": whole(1, about="What fills the bar and pays for the skill."),
    "picture": PICTURE,
    "skill": record({"name": text(), "effects": many(record(EFFECT, "type"), 6)}),
}
ENEMY_PLACE = {
    "line": choice(["near", "middle", "far"]),
    "column": whole(0, 31, "Its leftmost."),
    "width": whole(2, 5),
    "turns": whole(1, about="It attacks on every turns-th move."),
}
GAME_NAME = {
    "type": choice(["color", "kind", "special", "element", "enemy", "hero"]),
    "target": text("A colour's or kind's number, or the name of a special, an element or a fighter."),
    "name": text("For people."),
    "key": text("For the game, in exports."),
    "picture": PICTURE,
}
GOAL = {
    "type": choice(["score", "collect", "clear", "drop"]),
    "target": text('A colour such as "2", a special, an element, or "tiles".'),
    "count": whole(0),
}
BATTLE = {
    "tileDamage": whole(0, about="What a tile deals when attack equals defence."),
    "variance": whole(0, 100, "The spread of damage, in percent either way."),
    "exponent": described("On attack over defence, with at most two decimals.", type="number", minimum=0, maximum=4),
    "cascadeBonus": whole(0, 1_000, "Percent more damage for each round after the first."),
    "tileMana": whole(0, about="The mana that one tile gives."),
    "heroes": many(ref("hero"), 5),
    "waves": many(record({"enemies": many(ref("enemy"), 5)}), 50),
}
CHOICE = record({"piece": text("A token."), "weight": whole(1, 10_000)}, "piece")
FIXTURES = {
    "walls": many(record({"cell": ref("cell"), "side": choice(DIRECTIONS)}, "cell side"), 2048),
    "portals": many(record({"from": ref("cell"), "to": ref("cell")}), 128),
    "spawners": many(record({"cell": ref("cell"), "choices": many(CHOICE, 32)}, "cell"), 1024),
    "exits": many(record({"cell": ref("cell")}, "cell"), 1024),
}


def shared_parts(export: bool) -> Schema:
    key = {"key": text("What the game calls it, or else its name.")} if export else {}
    return {
        "rules": record(RULES, " ".join(RULES) if export else ""),
        "element": record(ELEMENT, " ".join(ELEMENT) if export else "name"),
        "gameName": record(GAME_NAME, "type target"),
        "hero": record({**FIGHTER, **key}),
        "enemy": record({**FIGHTER, **ENEMY_PLACE, **key}),
    }


def document(name: str, properties: Schema, required: str, parts: Schema) -> Schema:
    header = {
        "format": {"const": f"matchwright-{name}"},
        "version": {"const": 1},
        "requires": many(text(), about="Mechanics added after version 1, without which the file is refused."),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Matchwright {name}, version 1",
        "description": "The file as Matchwright writes it. Other keys are allowed, and are kept.",
        **record({**header, **properties}, required),
        **({"$defs": parts} if parts else {}),
    }


def level_keys(queue: Schema) -> Schema:
    refill = record({"lane": whole(0, 31, "A column, or a row if gravity points sideways."), "pieces": queue}, "lane")
    return {
        "rulesVersion": whole(1, about="The rules that the level plays by."),
        "id": text("Drawn at random when the level is created."),
        "name": text(),
        "order": text("Its sort key in a pack."),
        "targetWinRate": described("How hard it is meant to be.", type="number", minimum=0, maximum=1),
        "mode": choice(MODES),
        "colors": whole(1, 64, "How many colours ? is dealt from: up to 8, or 64 kinds in link."),
        "seed": SEED,
        "deal": choice(["random", "fixed"], "Fixed gives every player the board and refills of the seed."),
        "moves": whole(0, 9_999, "0 means no limit."),
        "seconds": whole(0, 9_999, "0 means no limit."),
        "goals": many(record(GOAL, "type"), 16),
        "stars": many(whole(0), 3, "The scores for one, two and three stars."),
        "rules": ref("rules"),
        "elements": many(ref("element")),
        "script": record({"refills": many(refill, 32), "moves": many(MOVE, 100, "Forced, in order.")}),
        "battle": record(BATTLE),
        "names": many(ref("gameName"), 1_000),
        "notes": text(),
        "tags": many(text()),
        "properties": many(record({"name": text(), "value": text()}, "name"), about="For the game's own use."),
    }


def cell(least: int) -> Schema:
    about = "From 0 at the top left." + (" A portal's missing end is at -1, -1." if least < 0 else "")
    return described(about, **record({"row": whole(least, 31), "column": whole(least, 31)}, "row column"))


def level_schema() -> Schema:
    layer = {**many(text(pattern=r"\S"), 32, "A string a row, with spaces between its tokens."), "minItems": 1}
    board = record({"pieces": layer, "floor": layer, "cover": layer, **FIXTURES}, "pieces")
    keys = {**level_keys(text("Tokens, with spaces between them.")), "board": board}
    return document("level", keys, "mode board", {"cell": cell(0), **shared_parts(export=False)})


def game_schema() -> Schema:
    entry = {
        **cell(0)["properties"],
        "piece": text("empty, hole, random, tile, special, or an element's name."),
        "special": choice(["row", "column", "bomb", "rainbow", "flyer"]),
        "floor": text("An element's name."),
        "cover": text("An element's name."),
    }
    facts = {"Hits": whole(0, 99), "Color": whole(1, 64), "Attributes": text(), "Key": text("What the game calls it.")}
    for layer in ("", "floor", "cover"):
        entry |= {layer + name if layer else name.lower(): fact for name, fact in facts.items()}
    keys = {
        **level_keys(many(text("A token."), 250)),
        "width": whole(1, 32),
        "height": whole(1, 32),
        "cells": many(record(entry, "row column piece"), 1024, "Row by row."),
        "board": record(FIXTURES, " ".join(FIXTURES)),
    }
    required = " ".join(key for key in ["format", "version", *keys] if key not in ("targetWinRate", "battle"))
    return document("game", keys, required, {"cell": cell(-1), **shared_parts(export=True)})


def pack_schema() -> Schema:
    keys = {
        "name": text(),
        "notes": text(),
        "rules": ref("rules"),
        **{f"{mode}Rules": ref("rules") for mode in MODES},
        "elements": many(ref("element"), 48),
        "names": many(ref("gameName"), 1_000),
        "heroes": many(ref("hero"), 5, "The team of each battle that has none of its own."),
        "heroTemplates": many(ref("hero"), 500),
        "enemyTemplates": many(ref("enemy"), 500),
    }
    return document("pack", keys, "", shared_parts(export=False))


def replay_schema() -> Schema:
    keys = {
        "level": text("The level's file, from the replay's folder. Only a hint."),
        "fingerprint": text("Of all in the level that affects play.", pattern="^[0-9a-f]{16}$"),
        "rulesVersion": whole(1),
        "seed": SEED,
        "status": choice(["playing", "won", "lost"], "The claimed outcome."),
        "score": described("The claimed score.", type="integer"),
        "moves": many(MOVE, 100_000),
    }
    return document("replay", keys, "fingerprint seed status score moves", {})


def laid_out(value: Any, indent: str = "") -> str:
    """JSON in which an object without objects in it takes one line."""
    if not isinstance(value, dict) or not any(isinstance(item, dict) for item in value.values()):
        return json.dumps(value)
    members = (f"{indent}  {json.dumps(key)}: {laid_out(item, indent + '  ')}" for key, item in value.items())
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent
    schemas = {"level": level_schema(), "game": game_schema(), "pack": pack_schema(), "replay": replay_schema()}
    for name, schema in schemas.items():
        (folder / f"{name}.schema.json").write_bytes(f"{laid_out(schema)}\n".encode())


if __name__ == "__main__":
    main()
