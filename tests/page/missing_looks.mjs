// usage: missing_looks.mjs PACKAGE LOOK_NAMES PACK...
// Plays each level of the pages' packs, and lists the tiles and bodies that come up and have no drawing.
import {readFileSync} from "node:fs";

const [wrapper, names, ...packs] = process.argv.slice(2);
const rules = await (await import(wrapper)).load();
const {lookNames} = await import(names);
const MOVES = 12;
const missing = [];
let seen = 0;

for (const entry of packs.flatMap(file => JSON.parse(readFileSync(file)).levels)) {
    const level = rules.loadLevel(entry.export);
    const game = level.newGame(1);
    const texts = new Set();
    const meet = ({board}) => [board.pieces, board.floor ?? [], board.cover ?? []].flat()
        .forEach(row => row.trim().split(/\s+/).forEach(text => texts.add(text)));
    meet(game.start());
    for (let move = 0; move < MOVES && game.status() === "playing"; ++move)
        for (const step of game.play(game.botMove("random", move)).steps) meet(step.after);
    for (const token of [...texts].map(text => game.token(text))) {
        if (!["tile", "special", "element"].includes(token.kind)) continue;
        ++seen;
        for (const name of lookNames(token, "body")) if (!(name in entry.looks)) missing.push(`${entry.name}: ${name}`);
    }
    game.free();
    level.free();
}
console.log(JSON.stringify({seen, missing}));
