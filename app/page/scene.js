import {Looks} from "./art.js";
import {Beat, withRefillsJoined} from "./beat.js";
import {byId, prefersCalm} from "./dom.js";
import {Effects} from "./effects.js";
import {Fighters} from "./fighters.js";
import {figuresOf, gridOf, paintFigures} from "./figures.js";
import {stepsBetween} from "./geometry.js";
import {Hud} from "./hud.js";
import {Stage} from "./stage.js";
import {startEffects} from "./step_effects.js";

/** @typedef {import("matchwright").Cell} Cell */
/** @typedef {import("matchwright").State} State */
/** @typedef {import("matchwright").Step} Step */
/** @typedef {import("./figures.js").Figure} Figure */

const REFUSAL = 300;
/** A page that comes back into view goes on where it was. */
const LONGEST_FRAME = 100;

/** Shows one game: its state at rest, or the recorded steps of a turn one after another. It knows no rule. */
export class Scene {
    /** @type {Step[]} */
    queue = [];
    /** @type {Beat | null} */
    beat = null;
    time = 0;
    speed = 1;
    /** @type {Cell | null} */
    selected = null;
    /** @type {Cell[]} */
    hinted = [];
    /** @type {{cells: Cell[], time: number}} */
    refused = {cells: [], time: REFUSAL};
    frame = 0;
    lastFrameTime = 0;
    /** @type {() => void} Called when a turn has been shown to its end. */
    onRest = () => undefined;

    /**
     * @param {import("./types").PageLevel} level
     * @param {import("./art.js").Art} art
     * @param {import("matchwright").Game} game
     */
    constructor(level, art, game) {
        this.level = level;
        this.looks = new Looks(art, level, game);
        this.stage = new Stage(art, level);
        this.effects = new Effects(this.stage);
        this.hud = new Hud(level, art);
        this.fighters = level.battle && new Fighters(level.battle, art);
        byId("fighters").replaceChildren();
        this.state = game.start();
        this.grid = gridOf(this.state.board);
        this.show(this.state);
        this.resizes = new ResizeObserver(() => this.fit());
        for (const watched of [byId("room"), document.body]) this.resizes.observe(watched);
        this.fit();
    }

    close() {
        this.resizes.disconnect();
        cancelAnimationFrame(this.frame);
    }

    fit() {
        this.stage.fit();
        this.looks.resize(this.stage.cell);
        this.paint(performance.now());
    }

    isBusy() {
        return this.beat !== null;
    }

    /** @param {State} state */
    show(state) {
        this.state = state;
        this.grid = gridOf(state.board);
        this.hud.show(state);
        if (state.battle) this.fighters?.show(state.battle);
    }

    /** @param {Step[]} steps They wait for those that are still being shown. */
    play(steps) {
        this.queue.push(...withRefillsJoined(steps));
        this.speed = prefersCalm() ? 3 : 1;
        this.point(null, []);
        if (!this.isBusy()) this.nextBeat();
    }

    nextBeat() {
        if (this.beat) this.show(this.beat.step.after);
        const step = this.queue.shift();
        this.beat = step ? new Beat(this.state, step, this.looks) : null;
        this.time = 0;
        // A very long cascade must not try the player's patience.
        this.speed *= 1.015;
        byId("board").setAttribute("aria-busy", String(this.isBusy()));
        if (this.beat === null) {
            this.onRest();
            return;
        }
        startEffects(this, this.beat);
        this.fighters?.startStrikes(this, this.beat.step);
    }

    hurry() {
        this.speed = Math.max(this.speed, 3);
    }

    finish() {
        while (this.beat) this.nextBeat();
        this.wake();
    }

    /**
     * @param {Cell | null} selected
     * @param {Cell[]} hinted
     */
    point(selected, hinted = this.hinted) {
        this.selected = selected;
        this.hinted = hinted;
        this.wake();
    }

    /** @param {Cell[]} cells Their pieces shake, or in a swap go half way and back. */
    refuse(cells) {
        this.refused = {cells, time: 0};
        this.point(null);
    }

    wake() {
        if (this.frame !== 0) return;
        this.lastFrameTime = performance.now();
        this.frame = requestAnimationFrame(now => this.advance(now));
    }

    /** @param {number} now */
    advance(now) {
        const passed = Math.min(Math.max(0, now - this.lastFrameTime), LONGEST_FRAME);
        this.lastFrameTime = now;
        this.refused.time += passed;
        this.effects.advance(passed * (this.beat ? this.speed : 1));
        this.time += passed * this.speed;
        while (this.beat && this.time >= this.beat.duration) this.nextBeat();
        this.paint(now);
        const moves = this.beat || this.effects.running.length > 0 || this.refused.time < REFUSAL ||
            (this.hinted.length > 0 && !prefersCalm());
        this.frame = moves ? requestAnimationFrame(next => this.advance(next)) : 0;
    }

    /** @param {number} now */
    paint(now) {
        const pen = this.stage.cleared();
        const pulse = prefersCalm() ? 0 : Math.sin(now / 260) ** 2;
        const figures = this.beat?.figuresAt(this.time) ??
            figuresOf(this.grid, this.looks).map(figure => this.stirred(figure, pulse));
        paintFigures(pen, figures, this.grid, this.looks);
        this.stage.drawFixtures(pen);
        for (const cell of this.hinted) outline(pen, cell, `rgba(255, 217, 59, ${0.7 + 0.3 * pulse})`);
        if (this.selected) outline(pen, this.selected, "#fff");
        this.effects.paint(pen);
    }

    /**
     * A piece at rest, as it answers the player.
     * @param {Figure} figure
     * @param {number} pulse
     * @returns {Figure}
     */
    stirred(figure, pulse) {
        if (figure.layer !== "pieces") return figure;
        const isHere = (/** @type {Cell} */ cell) => stepsBetween(cell, figure.cell) === 0;
        const toward = (/** @type {Cell[]} */ cells, /** @type {number} */ share) => {
            const other = this.level.gesture === "swap" ? cells.find(cell => !isHere(cell)) : undefined;
            return other && {...figure, x: figure.x + (other.column - figure.x) * share,
                             y: figure.y + (other.row - figure.y) * share};
        };
        const share = this.refused.time / REFUSAL;
        if (share < 1 && this.refused.cells.some(isHere))
            return toward(this.refused.cells, 0.5 * Math.sin(Math.PI * share)) ??
                {...figure, x: figure.x + Math.sin(share * 22) * (1 - share) * 0.1};
        if (this.selected && isHere(this.selected)) return {...figure, scale: 1.1};
        if (this.hinted.some(isHere)) return toward(this.hinted, 0.16 * pulse) ?? {...figure, scale: 1 + 0.14 * pulse};
        return figure;
    }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Cell} cell
 * @param {string} color
 */
function outline(pen, {row, column}, color) {
    const corners = [[1, 0], [1, 1], [0, 1], [0, 0], [1, 0]].map(([x, y]) => [column + x, row + y]);
    pen.beginPath();
    pen.moveTo(column + 0.5, row);
    for (const [index, [x, y]] of corners.slice(0, 4).entries())
        pen.arcTo(x, y, corners[index + 1][0], corners[index + 1][1], 0.18);
    pen.closePath();
    // Link tiles are nearly white, and small on a phone.
    Object.assign(pen, {strokeStyle: "#0b0d1c", lineWidth: 0.22});
    pen.stroke();
    Object.assign(pen, {strokeStyle: color, lineWidth: 0.1});
    pen.stroke();
}
