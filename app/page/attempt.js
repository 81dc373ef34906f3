import {RulesError} from "matchwright";

import {Scene} from "./scene.js";
import {Stopwatch} from "./stopwatch.js";

const CLOCK_TICK = 100;

/** @param {number} words */
function randomWords(words) {
    return [...crypto.getRandomValues(new Uint32Array(words))].map(word => word.toString(16).padStart(8, "0")).join("");
}

/** One game of one level, from the deal until the tester leaves it. */
export class Attempt {
    id = randomWords(4);
    stopwatch = new Stopwatch();
    hasBegun = false;
    /** @type {number | undefined} */
    rating = undefined;
    /** @type {() => void} Called after each move, before it is shown. */
    onMove = () => undefined;

    /**
     * @param {import("./types").PageLevel} level
     * @param {import("matchwright").Rules} rules
     * @param {import("./art.js").Art} art
     * @param {() => boolean} isPaused
     */
    constructor(level, rules, art, isPaused) {
        this.level = level;
        this.isPaused = isPaused;
        const loaded = rules.loadLevel(level.export);
        this.game = loaded.newGame(BigInt(`0x${randomWords(2)}`));
        loaded.free();
        this.scene = new Scene(level, art, this.game);
        this.ticker = setInterval(() => this.watchClock(), CLOCK_TICK);
        this.watchClock();
    }

    /** Shows the opening turn, and starts the clock. */
    begin() {
        if (this.hasBegun) return;
        this.hasBegun = true;
        this.scene.play(this.game.lastTurn().steps);
    }

    close() {
        clearInterval(this.ticker);
        this.scene.close();
        this.game.free();
    }

    isOver() {
        return this.game.status() !== "playing";
    }

    /** Gives the time for a move, or null if the time has just run out. */
    watchClock() {
        this.stopwatch.run(this.hasBegun && !this.isOver() && !this.isPaused());
        const [now, deadline] = [this.stopwatch.read(), this.game.deadline()];
        if (deadline > 0) this.scene.hud.showTime(deadline - now);
        if (deadline === 0 || now < deadline || this.isOver()) return now;
        this.playAt("timeout", now);
        return null;
    }

    /**
     * Gives null, or why the rules refuse the move.
     * @param {string} move
     */
    play(move) {
        const now = this.watchClock();
        return now === null ? "the time has run out" : this.playAt(move, now);
    }

    /** @param {string} move */
    allows(move) {
        const copy = this.game.copy();
        const outcome = outcomeOf(copy, move, this.stopwatch.read());
        copy.free();
        return typeof outcome !== "string";
    }

    /**
     * @param {string} move
     * @param {number} now
     */
    playAt(move, now) {
        const outcome = outcomeOf(this.game, move, now);
        if (typeof outcome === "string") return outcome;
        this.onMove();
        this.scene.play(outcome.steps);
        return null;
    }
}

/**
 * The turn, or why there is none.
 * @param {import("matchwright").Game} game
 * @param {string} move
 * @param {number} now
 */
function outcomeOf(game, move, now) {
    try {
        return game.play(move, now);
    } catch (error) {
        if (error instanceof RulesError) return error.message.replace("the move is illegal: ", "");
        throw error;
    }
}
