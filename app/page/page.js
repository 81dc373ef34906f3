import {Rules} from "matchwright";

import {Art} from "./art.js";
import {Attempt} from "./attempt.js";
import {Controls} from "./controls.js";
import {byId} from "./dom.js";
import {showMenu} from "./menu.js";
import {unpacked} from "./packed.js";
import {Results} from "./results.js";
import {closeSheets, isSheetOpen, sheet, showIntro, showOutcome} from "./sheets.js";

/** @typedef {import("./types").PageLevel} PageLevel */

/** Leads the tester from level to level, and keeps what they play. */
class Session {
    /**
     * @param {Rules} rules
     * @param {Art} art
     */
    constructor(rules, art) {
        this.rules = rules;
        this.art = art;
        this.levels = art.pack.levels;
        this.results = new Results(art.pack);
        const won = new Set(this.results.attempts().filter(({status}) => status === "won").map(({number}) => number));
        this.attempt = this.deal(this.levels.find(({number}) => !won.has(number)) ?? this.levels[0]);
        showIntro(this.attempt);

        byId("close-menu").onclick = closeSheets;
        byId("play").onclick = () => {
            closeSheets();
            this.attempt.begin();
        };
        byId("restart").onclick = byId("again").onclick = () => this.replace(this.attempt.level).begin();
        byId("next").onclick = () => showIntro(this.replace(this.nextLevel() ?? this.attempt.level));
        byId("open-menu").onclick = byId("open-results").onclick = () =>
            showMenu(this.results, this.attempt.level, level => showIntro(this.replace(level)));
        // Escape closes it too.
        sheet("intro").onclose = () => isSheetOpen() || this.attempt.begin();
        // Or the browser takes a swipe for a fling, and the next tap on a button only stops that. In a battle,
        // Chromium does not let a listener on the board itself cancel the touch.
        document.addEventListener("touchstart", event => {
            if (event.target === byId("cells") && event.cancelable) event.preventDefault();
        }, {passive: false});
        // Timers hardly run in a hidden page, so the clock is told at once.
        document.onvisibilitychange = () => this.attempt.watchClock();
    }

    /** @returns {PageLevel | undefined} */
    nextLevel() {
        return this.levels[this.levels.indexOf(this.attempt.level) + 1];
    }

    /** @param {PageLevel} level */
    deal(level) {
        const attempt = new Attempt(level, this.rules, this.art, () => document.hidden || isSheetOpen());
        const controls = new Controls(attempt);
        attempt.onMove = () => this.keep();
        attempt.scene.onRest = () => {
            controls.atRest();
            if (!attempt.isOver()) return;
            this.keep();
            closeSheets();
            showOutcome(attempt, this.nextLevel() !== undefined, () => this.keep());
        };
        return attempt;
    }

    /** @param {PageLevel} level */
    replace(level) {
        closeSheets();
        this.attempt.close();
        return this.attempt = this.deal(level);
    }

    keep() {
        const {id, level: {number, fingerprint}, game, rating} = this.attempt;
        this.results.keep({id, number, fingerprint, rating, status: game.status(), stars: game.stars(),
                           replay: game.replay()});
    }
}

/** @param {unknown} error */
function giveUp(error) {
    closeSheets();
    byId("splash").hidden = false;
    byId("splash").textContent = `This page cannot play here: ${error instanceof Error ? error.message : error}`;
}

async function start() {
    byId("splash").textContent = "Loading…";
    const [rules, art] = await Promise.all([
        unpacked("module").arrayBuffer().then(bytes => Rules.from(new Uint8Array(bytes))),
        unpacked("pack").json().then(Art.of)]);
    byId("splash").hidden = true;
    return new Session(rules, art);
}

addEventListener("error", event => event.error && giveUp(event.error));
start().catch(giveUp);
