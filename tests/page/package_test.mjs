// Runs beside node_modules/matchwright and the exports of the pinned pack: see test_package.py.
import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import test from "node:test";

import {load, RulesError} from "matchwright";

const release = process.env.MATCHWRIGHT_RELEASE;
const rules = await load();
const PAIRS = '{"mode": "link", "board": {"pieces": ["1 1 2 2"]}}';

test("the pinned games end as they did in release 1.0", () => {
    const lines = readFileSync(`${release}/results.jsonl`, "utf8").trim().split("\n");
    assert.ok(lines.length >= 300);
    for (const {level: name, fingerprint, end} of lines.map(line => JSON.parse(line))) {
        const level = rules.loadLevel(readFileSync(`${name.includes("/") ? "." : `${release}/levels`}/${name}.json`));
        const replay = readFileSync(`${release}/replays/${name}.json`, "utf8");
        const {seed, moves} = JSON.parse(replay);
        const game = level.newGame(seed);
        for (const move of moves) game.play(move);
        assert.equal(level.fingerprint(), fingerprint, name);
        assert.deepEqual(game.state(), end, name);
        assert.deepEqual(level.verify(replay), {kind: "valid", message: ""}, name);
        game.free();
        level.free();
    }
});

test("bad input and illegal moves throw, and change nothing", () => {
    for (let round = 0; round < 300; ++round)
        assert.throws(() => rules.loadLevel('{"mode": "link", "board": {"pieces": ["1 crat"]}}'), /did you mean/);
    assert.throws(() => rules.loadLevel(undefined), RulesError);
    const level = rules.loadLevel(PAIRS);
    assert.throws(() => level.newGame(0.5), RulesError);
    const game = level.newGame(1);
    assert.throws(() => game.play("0,1-0,2"), {kind: "rejected", message: /different kinds/});
    assert.throws(() => game.play("sideways"), {kind: "unusable"});
    assert.throws(() => game.token("crat"), RulesError);
    assert.equal(game.state().movesPlayed, 0);
    game.free();
    game.free();
    assert.throws(() => game.moves(), /freed/);
});

test("a false claim is rejected, and a replay of another level is not judged", () => {
    const level = rules.loadLevel(PAIRS);
    const game = level.newGame(2n ** 53n - 1n);
    const copy = game.copy();
    game.play(game.hint());
    const replay = JSON.parse(game.replay());
    assert.equal(replay.seed, Number.MAX_SAFE_INTEGER);
    assert.equal(copy.score(), 0);
    assert.equal(level.verify(JSON.stringify({...replay, status: "won"})).kind, "rejected");
    assert.equal(level.verify(JSON.stringify({...replay, fingerprint: "0".repeat(16)})).kind, "unverifiable");
    assert.equal(level.verify("{").kind, "unusable");
});
