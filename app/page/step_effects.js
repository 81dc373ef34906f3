import {FLIGHT} from "./beat.js";
import {numberText} from "./dom.js";
import {between, middleOf, stepsBetween} from "./geometry.js";

/** @typedef {import("./beat.js").Beat} Beat */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("matchwright").Cell} Cell */

const GOLD = "#ffd93b";
const FIRE = "#ffb347";
const MOST_FLIGHTS_TO_A_GOAL = 10;
/** @type {Record<number, string>} By the round of a cascade. */
const CHEERS = {3: "Nice!", 5: "Great!", 7: "Superb!", 9: "Amazing!"};

/**
 * @param {Scene} scene
 * @param {import("matchwright").Blast} blast
 */
function showBlast({effects, looks}, {origin, special, partner, cells}) {
    const from = middleOf(origin);
    const farthest = Math.max(0, ...cells.map(cell => Math.hypot(cell.row - origin.row, cell.column - origin.column)));
    const isLine = (/** @type {string | undefined} */ one) => one === "row" || one === "column";
    if (special === "flyer") {
        for (const cell of cells.filter(one => stepsBetween(one, origin) > 1).slice(0, 3))
            effects.flight(0, FLIGHT, looks.tileSprite(0, "flyer"), from, middleOf(cell), 1);
    } else if (special === "rainbow" || partner === "rainbow") {
        for (const [index, cell] of cells.slice(0, 40).entries())
            effects.trail(index * 4, [from, middleOf(cell)], looks.art.color(1 + index % 6), 0.07, 170);
    } else if (isLine(special) || isLine(partner)) {
        // A beam runs to each end of the cells that it reaches.
        for (const along of /** @type {const} */ (["row", "column"])) {
            const across = along === "row" ? "column" : "row";
            const line = cells.filter(cell => cell[along] === origin[along]).sort((a, b) => a[across] - b[across]);
            for (const end of line.length > 1 ? [line[0], line[line.length - 1]] : [])
                effects.trail(0, [from, middleOf(end)], FIRE, 0.3, 26 * stepsBetween(end, origin));
        }
    } else {
        effects.ring(0, from, FIRE, farthest + 0.6);
    }
}

/**
 * What a goal has counted flies to it.
 * @param {Scene} scene
 * @param {Beat} beat
 */
function showCollecting({effects, looks, level, hud, stage}, beat) {
    for (const [index, goal] of level.goals.entries()) {
        const gained = beat.before.goals[index].remaining - beat.step.after.goals[index].remaining;
        const isTarget = (/** @type {string} */ text) => {
            const {kind, color, element} = looks.token(text);
            return (element !== "" && element === goal.target) || (kind === "tile" && String(color) === goal.target);
        };
        const taken = beat.changes.filter(({before, after}) =>
            goal.type === "drop" ? beat.step.kind === "exit" : isTarget(before) && !isTarget(after));
        const flights = Math.min(Math.max(0, gained), MOST_FLIGHTS_TO_A_GOAL);
        for (const [place, {cell, before}] of taken.slice(0, flights).entries())
            effects.flight(beat.arrivalAt(cell) + 90 + place * 25, 480, looks.sprite(before), middleOf(cell),
                           stage.middleOf(hud.goals[index].chip), place % 2 === 0 ? 0.5 : -0.5);
    }
}

/**
 * @param {Scene} scene
 * @param {Cell[]} path
 */
function showLink({effects, level}, path) {
    // A way round the board runs close to its rim.
    const near = (/** @type {number} */ value, /** @type {number} */ side) =>
        Math.min(Math.max(value, -0.26), side + 0.26);
    const corners = path.map(middleOf).map(({x, y}) => ({x: near(x, level.columns), y: near(y, level.rows)}));
    effects.trail(0, corners, GOLD, 0.13, 170);
}

/**
 * Starts all that goes with a step besides its pieces' own motion.
 * @param {Scene} scene
 * @param {Beat} beat
 */
export function startEffects(scene, beat) {
    const {effects, looks, level} = scene;
    const {step, before} = beat;
    const center = {x: level.columns / 2, y: level.rows / 2};
    for (const blast of step.blasts ?? []) showBlast(scene, blast);
    if (step.path) showLink(scene, step.path);
    for (const {cell, before: text} of step.kind === "clear" || step.kind === "behavior" ? beat.changes : []) {
        const {color, width, height} = looks.token(text);
        const middle = {x: cell.column + width / 2, y: cell.row + height / 2};
        if (looks.isDrawn(text)) effects.sparks(beat.arrivalAt(cell) + 70, middle, looks.art.color(color), 0.8 * width);
    }
    const act = step.behavior;
    if (act) {
        const middle = {x: act.cell.column + act.width / 2, y: act.cell.row + act.height / 2};
        if (act.do !== "become" && act.do !== "recolor") effects.ring(0, middle, GOLD, act.width * 0.8);
        for (const cell of act.do === "hit" || act.do === "place" ? act.cells.slice(0, 24) : [])
            effects.trail(0, [middle, middleOf(cell)], GOLD, 0.05, 240);
        if (act.do === "collect") effects.words(0, middle, `+${act.count ?? 1}`, GOLD);
    }
    showCollecting(scene, beat);
    for (const {cells, score} of level.battle ? [] : (step.groups ?? []).slice(0, 12))
        if (score > 0 && cells.length > 0)
            effects.words(110, between(middleOf(cells[0]), middleOf(cells[cells.length - 1]), 0.5),
                          `+${numberText(score)}`, "#fff");

    const announce = (/** @type {string} */ text) => effects.words(0, center, text, GOLD, 0.8);
    const gained = (step.after.movesGained ?? 0) - (before.movesGained ?? 0);
    const combo = step.after.clock?.combo ?? 0;
    if (gained > 0) announce(`+${gained} ${gained === 1 ? "move" : "moves"}`);
    else if (step.kind === "shuffle") announce("Shuffle!");
    else if (step.kind === "clear" && combo > 1) announce(`Combo ×${combo}`);
    else if (step.kind === "clear" && step.round in CHEERS) announce(CHEERS[step.round]);
    else if (step.kind === "wave") announce(`Wave ${(step.after.battle?.wave ?? 0) + 1}`);
    else if (step.kind === "phase") announce("A new phase!");
    if (step.kind === "end" && step.after.status === "won")
        for (let burst = 0; burst < 14; ++burst)
            effects.sparks(burst * 35, {x: Math.random() * level.columns, y: Math.random() * level.rows},
                           looks.art.color(1 + burst % 8), 2.2);
}
