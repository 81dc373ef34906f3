import {figureAt, figuresOf, gridOf, tokenAt} from "./figures.js";
import {between, cellText, easeInOut, overshoot, phase, stepsBetween} from "./geometry.js";

/** @typedef {import("matchwright").Cell} Cell */
/** @typedef {import("matchwright").Change} Change */
/** @typedef {import("matchwright").Motion} Motion */
/** @typedef {import("matchwright").Step} Step */
/** @typedef {import("./figures.js").Figure} Figure */

// All times are in milliseconds.
const POP = 270;
const LANDING = 120;
const FALL_CURVE = 1.7;
export const FLIGHT = 380;

/** @type {Partial<Record<Step["kind"], number>>} */
const DURATIONS = {swap: 170, link: 190, shuffle: 650, convey: 380, timer: 140, skill: 750, wave: 450, phase: 650,
    extra: 350, end: 350};

/** @param {Step} step */
function falls(step) {
    return step.kind === "fall" || step.kind === "refill";
}

/** @param {Motion[]} motions */
function lastTick(motions) {
    return Math.max(1, ...motions.map(motion => motion.path[motion.path.length - 1].tick));
}

/**
 * New pieces follow a straight fall at once, as in a game, though the rules record them afterwards.
 * @param {Step[]} steps
 */
export function withRefillsJoined(steps) {
    /** @type {Step[]} */
    const joined = [];
    for (const step of steps) {
        const last = joined[joined.length - 1];
        const [falling, entering] = [last?.motions ?? [], step.motions ?? []];
        if (last?.kind === "fall" && step.kind === "refill" && entering.every(motion => motion.spawned) &&
            falling.every(motion => motion.path.length === 2))
            joined[joined.length - 1] = {...step, motions: [...falling, ...entering]};
        else
            joined.push(step);
    }
    return joined;
}

/**
 * When a blast or a behaviour reaches each cell.
 * @param {Step} step
 */
function arrivalsOf(step) {
    /** @type {Map<string, number>} */
    const arrivals = new Map();
    const reach = (/** @type {Cell} */ cell, /** @type {number} */ time) =>
        arrivals.set(cellText(cell), Math.min(time, arrivals.get(cellText(cell)) ?? time));
    for (const group of step.groups ?? []) for (const cell of group.cells) reach(cell, 0);
    for (const {origin, special, cells} of step.blasts ?? [])
        for (const cell of cells) {
            const far = stepsBetween(origin, cell);
            if (special === "flyer") reach(cell, far > 1 ? FLIGHT : 0);
            else reach(cell, (special === "rainbow" || special === "none" ? 160 : 0) + Math.min(far * 26, 300));
        }
    const act = step.behavior;
    if (act && (act.do === "hit" || act.do === "place")) for (const cell of act.cells) reach(cell, 240);
    return arrivals;
}

/** One recorded step, spread over time. */
export class Beat {
    /**
     * @param {import("matchwright").State} before
     * @param {Step} step
     * @param {import("./art.js").Looks} looks
     */
    constructor(before, step, looks) {
        this.before = before;
        this.step = step;
        this.looks = looks;
        this.grid = gridOf(before.board);
        this.changes = step.changes ?? [];
        this.motions = step.motions ?? [];
        this.arrivals = arrivalsOf(step);
        this.ticks = lastTick(this.motions);
        this.travel = falls(step) ? 60 + 115 * Math.sqrt(this.ticks) : DURATIONS[step.kind] ?? 0;
        const popping = this.changes.length > 0 && step.kind !== "timer" ? POP : 0;
        this.duration = Math.max(this.travel + (falls(step) ? LANDING : 0), step.strikes ? FLIGHT + 40 : 0,
                                 popping + Math.max(0, ...this.arrivals.values()));

        const lifted = this.motions.filter(motion => !motion.spawned).map(motion => cellText(motion.path[0].cell));
        const busy = new Set([...lifted.map(cell => `pieces ${cell}`),
                              ...lifted.map(cell => step.kind === "convey" ? `cover ${cell}` : ""),
                              ...this.changes.map(change => `${change.layer} ${cellText(change.cell)}`)]);
        this.still = figuresOf(this.grid, looks).filter(({layer, cell}) => !busy.has(`${layer} ${cellText(cell)}`));
    }

    /** @param {Cell} cell */
    arrivalAt(cell) {
        return this.arrivals.get(cellText(cell)) ?? 0;
    }

    /** @param {number} time */
    figuresAt(time) {
        const changing = this.changes.flatMap(change => this.changing(change, time));
        const moving = this.motions.flatMap(motion => this.moving(motion, time));
        return [...this.still, ...[...changing, ...moving].filter(figure => this.looks.isDrawn(figure.text))];
    }

    /**
     * @param {Change} change
     * @param {number} time
     * @returns {Figure[]}
     */
    changing({cell, layer, before, after}, time) {
        const start = this.arrivalAt(cell);
        const share = phase(time, start, Math.min(start + POP, this.duration));
        const shown = figureAt(layer, share < 0.5 ? before : after, cell);
        const [was, is] = [this.looks.token(before), this.looks.token(after)];
        const deed = this.step.behavior?.do;
        if (this.step.kind === "timer") return [shown];
        if (deed === "become" || deed === "recolor") return [{...shown, turn: Math.abs(1 - 2 * share)}];
        if (was.kind === "element" && was.element === is.element)
            return [{...shown, x: shown.x + Math.sin(share * 20) * (1 - share) * 0.09}];
        return [{...shown, text: before, scale: (1 + 0.22 * phase(share, 0, 0.3)) * (1 - phase(share, 0.3, 0.8))},
                {...shown, text: after, scale: share > 0.4 ? overshoot(phase(share, 0.4, 1)) : 0}];
    }

    /**
     * @param {Motion} motion
     * @param {number} time
     * @returns {Figure[]}
     */
    moving({piece, spawned, path}, time) {
        const progress = phase(time, 0, this.travel);
        const tick = this.ticks * (falls(this.step) ? progress ** FALL_CURVE : easeInOut(progress));
        let next = 1;
        while (next + 1 < path.length && path[next].tick <= tick) ++next;
        const [from, to] = [path[next - 1], path[next]];
        const share = phase(tick, from.tick, to.tick);
        const [start, end] = [from, to].map(({cell}) => figureAt("pieces", piece, cell));
        // A new piece may wait its turn outside, where it is not seen.
        const enters = spawned && stepsBetween(from.cell, path[0].cell) === 0;
        if (enters && (share === 0 || stepsBetween(from.cell, to.cell) === 0)) return [];

        let figure = {...start, ...between(start, end, share), behind: enters ? from.cell : undefined};
        if (to.portal) {
            figure = {...figure, ...share < 0.5 ? start : end, scale: Math.abs(1 - 2 * share)};
        } else if (share === 1 && falls(this.step)) {
            const landed = this.travel * (to.tick / this.ticks) ** (1 / FALL_CURVE);
            const bounce = 0.07 * Math.sin(Math.PI * phase(time, landed, landed + LANDING));
            figure.x -= Math.sign(end.x - start.x) * bounce;
            figure.y -= Math.sign(end.y - start.y) * bounce;
        }
        if (this.step.kind !== "convey") return [figure];
        return [figure, {...figure, layer: "cover", text: tokenAt(this.grid, "cover", path[0].cell)}];
    }
}
