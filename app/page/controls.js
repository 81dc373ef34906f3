import {byId, make} from "./dom.js";
import {tokenAt} from "./figures.js";
import {cellsOfMove, cellText, stepsBetween} from "./geometry.js";

/** @typedef {import("matchwright").Booster} Booster */
/** @typedef {import("matchwright").Cell} Cell */
/** @typedef {import("matchwright").Who} Who */

/** In cells. */
const SHORTEST_SWIPE = 0.3;

/** @type {Partial<Record<Booster, string>>} */
const AIMING = {hammer: "Tap what the hammer should hit.", row: "Tap the row to clear.",
    column: "Tap the column to clear.", switch: "Swap any two neighbours."};

/** @param {string} move */
function skillOf(move) {
    const [, hero, target] = move.match(/^skill:(\d+)(?:@(\d+))?/) ?? [];
    return hero === undefined ? [] : [{move, hero: Number(hero), target: Number(target ?? 0)}];
}

/** Turns touches and clicks into moves. Whether one is allowed is for the rules to say. */
export class Controls {
    /** @type {{id: number, cell: Cell, x: number, y: number} | null} */
    press = null;
    /** @type {Booster | null} */
    booster = null;
    /** @type {number | null} The hero whose skill waits for a target. */
    caster = null;

    /** @param {import("./attempt.js").Attempt} attempt */
    constructor(attempt) {
        this.attempt = attempt;
        this.scene = attempt.scene;
        this.game = attempt.game;
        const cells = byId("cells");
        cells.onpointerdown = event => this.pressed(event);
        cells.onpointermove = event => this.dragged(event);
        cells.onpointerup = event => this.released(event);
        cells.onpointercancel = () => this.press = null;
        if (this.scene.fighters) this.scene.fighters.onTap = who => this.tapFighter(who);

        // Extra moves are offered when a game is lost. A level that does not sell hints gives them freely.
        const sold = attempt.level.boosters.filter(({type}) => type !== "extra");
        this.sellsHints = sold.some(({type}) => type === "hint");
        const offered = this.sellsHints ? sold : [...sold, {type: /** @type {const} */ ("hint"), name: "Hint"}];
        this.buttons = offered.map(({type, name}) => {
            const count = make("b", "");
            const button = make("button", `booster icon-${type}`, count);
            Object.assign(button, {id: `booster-${type}`, title: name, onclick: () => this.tapBooster(type)});
            button.setAttribute("aria-label", name);
            return {type, button, count};
        });
        byId("boosters").replaceChildren(...this.buttons.map(({button}) => button));
        this.showChoices();
    }

    /** Shows what the player may do now. */
    showChoices() {
        for (const {type, button, count} of this.buttons) {
            const left = type === "hint" && !this.sellsHints ? null : this.game.boostersLeft(type);
            count.textContent = String(left ?? "");
            button.disabled = left === 0 || this.attempt.isOver();
            button.setAttribute("aria-pressed", String(type === this.booster));
        }
        const {fighters} = this.scene;
        const skills = this.scene.isBusy() ? [] : this.skills();
        const hero = (/** @type {number} */ index) => /** @type {Who} */ ({side: "hero", index});
        fighters?.mark("ready", this.caster === null ? skills.map(skill => hero(skill.hero)) : []);
        fighters?.mark("chosen", this.caster === null ? [] : [hero(this.caster)]);
        fighters?.mark("target", skills.filter(skill => skill.hero === this.caster).map(skill => this.targetOf(skill)));
    }

    /** A tutorial points at its next move. */
    atRest() {
        this.showChoices();
        if (!this.attempt.isOver() && this.game.isForced()) this.showMove(this.game.moves()[0]);
    }

    skills() {
        return this.scene.fighters ? this.game.moves().flatMap(skillOf) : [];
    }

    /**
     * @param {{hero: number, target: number}} skill
     * @returns {Who}
     */
    targetOf({hero, target}) {
        const aim = this.scene.fighters?.heroes[hero].phase.skill?.aim;
        return {side: aim === "opponent" ? "enemy" : "hero", index: aim === "nobody" ? hero : target};
    }

    /** Whether the board takes a touch. One that comes during a turn hurries it, and in link does not wait at all. */
    listens() {
        if (this.attempt.level.gesture === "link") this.scene.finish();
        if (this.scene.isBusy()) this.scene.hurry();
        return this.attempt.hasBegun && !this.scene.isBusy() && !this.attempt.isOver();
    }

    /**
     * @param {Booster | null} booster
     * @param {number | null} caster
     * @param {string} advice
     */
    arm(booster, caster, advice) {
        this.booster = booster;
        this.caster = caster;
        this.scene.hud.say(advice);
        this.showChoices();
    }

    /** @param {string} move */
    play(move) {
        const refusal = this.attempt.play(move);
        if (refusal === null) {
            this.arm(null, null, this.scene.hinted.length > 0 ? byId("advice").textContent ?? "" : "");
        } else {
            this.scene.refuse(cellsOfMove(move));
            this.scene.hud.say(`${refusal[0].toUpperCase()}${refusal.slice(1)}.`);
        }
        return refusal === null;
    }

    /** @param {string} move */
    showMove(move) {
        const cells = cellsOfMove(move);
        const [skill] = skillOf(move);
        const booster = this.attempt.level.boosters.find(({type}) => move.startsWith(type));
        const usual = cells.length === 1 ? "Tap here." :
            this.attempt.level.gesture === "link" ? "Link these two." : "Swap these two.";
        this.scene.point(null, cells);
        this.scene.hud.say(skill ? `Use the skill of ${this.scene.fighters?.heroes[skill.hero].fighter.name}.` :
            booster ? `Use this booster: ${booster.name}.` : usual);
    }

    /** @param {Booster} type */
    tapBooster(type) {
        if (!this.listens()) return;
        const aiming = type === this.booster ? undefined : AIMING[type];
        this.scene.point(null);
        this.arm(aiming ? type : null, null, aiming ?? "");
        if (type === "shuffle") this.play(type);
        if (type !== "hint" || (this.sellsHints && !this.play(type))) return;
        this.scene.finish();
        const hint = this.game.hint();
        if (hint !== null) this.showMove(hint);
    }

    /** @param {Who} who */
    tapFighter(who) {
        const card = this.scene.fighters?.cardOf(who);
        if (!this.listens() || !card) return;
        const aimed = this.skills().find(skill => {
            const {side, index} = this.targetOf(skill);
            return skill.hero === this.caster && side === who.side && index === who.index;
        });
        const own = who.side === "hero" && who.index !== this.caster
            ? this.skills().filter(skill => skill.hero === who.index) : [];
        if (aimed || own.length === 1) this.play((aimed ?? own[0]).move);
        else if (own.length > 1) this.arm(null, who.index, `Tap a target. ${card.describe()}`);
        else this.arm(null, null, card.describe());
    }

    /**
     * @param {PointerEvent} event
     * @returns {Cell}
     */
    cellUnder(event) {
        const {x, y} = this.scene.stage.pointAt(event.clientX, event.clientY);
        return {row: Math.floor(y), column: Math.floor(x)};
    }

    swipes() {
        return this.booster === null ? this.attempt.level.gesture === "swap" : this.booster === "switch";
    }

    /** @param {PointerEvent} event */
    pressed(event) {
        if (event.button !== 0 || !this.listens()) return;
        if (this.caster !== null) this.arm(null, null, "");
        const cell = this.cellUnder(event);
        if (this.swipes()) {
            this.press = {id: event.pointerId, cell, ...this.scene.stage.pointAt(event.clientX, event.clientY)};
            byId("cells").setPointerCapture(event.pointerId);
        } else if (this.booster !== null) {
            this.play(`${this.booster}:${cellText(cell)}`);
        } else if (this.attempt.level.gesture === "tap") {
            this.play(cellText(cell));
        } else {
            this.pickForLink(cell);
        }
    }

    /** @param {Cell} cell */
    pickForLink(cell) {
        const {selected, looks, grid} = this.scene;
        const tokenOn = (/** @type {Cell} */ place) => looks.token(tokenAt(grid, "pieces", place));
        if (tokenOn(cell).kind !== "tile" || (selected && stepsBetween(selected, cell) === 0)) this.scene.point(null);
        // A tile of another kind is a change of mind, and no attempt at a pair.
        else if (selected && tokenOn(selected).color === tokenOn(cell).color) this.playPair(selected, cell);
        else this.scene.point(cell);
    }

    /**
     * @param {Cell} from
     * @param {Cell} to
     */
    playPair(from, to) {
        this.play(`${this.booster === "switch" ? "switch:" : ""}${cellText(from)}-${cellText(to)}`);
    }

    /** @param {PointerEvent} event */
    dragged(event) {
        if (this.press?.id !== event.pointerId) return;
        const {x, y} = this.scene.stage.pointAt(event.clientX, event.clientY);
        const [across, down] = [x - this.press.x, y - this.press.y];
        if (Math.hypot(across, down) < SHORTEST_SWIPE) return;
        const {cell} = this.press;
        const to = Math.abs(across) > Math.abs(down) ? {...cell, column: cell.column + Math.sign(across)}
            : {...cell, row: cell.row + Math.sign(down)};
        this.press = null;
        if (to.row < 0 || to.column < 0) this.scene.refuse([cell]);
        else if (this.listens()) this.playPair(cell, to);
    }

    /** @param {PointerEvent} event */
    released(event) {
        if (this.press?.id !== event.pointerId) return;
        const {cell} = this.press;
        const {selected, looks, grid} = this.scene;
        this.press = null;
        if (!this.listens()) return;
        const apart = selected ? stepsBetween(selected, cell) : null;
        if (selected && apart === 1) this.playPair(selected, cell);
        else if (this.booster === null && this.game.moves().includes(cellText(cell))) this.play(cellText(cell));
        else this.scene.point(apart !== 0 && looks.isDrawn(tokenAt(grid, "pieces", cell)) ? cell : null);
    }
}
