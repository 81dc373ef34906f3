import {FLIGHT} from "./beat.js";
import {byId, flourish, make, numberText} from "./dom.js";
import {middleOf, UNITS_PER_CELL} from "./geometry.js";

/** @typedef {import("./art.js").Art} Art */
/** @typedef {import("./types").Battle} Battle */
/** @typedef {import("./types").Fighter} Fighter */
/** @typedef {import("matchwright").Who} Who */

const SHAKE = [0, -5, 5, -3, 0].map(pixels => ({transform: `translateX(${pixels}px)`}));

/**
 * @param {HTMLElement} bar
 * @param {number} share
 */
function fill(bar, share) {
    bar.style.setProperty("--share", String(Math.min(1, Math.max(0, share))));
}

/** A hero or an enemy. */
class Card {
    health = make("span", "bar health");
    mana = make("span", "bar mana");
    badge = make("span", "badge");
    countdown = make("span", "countdown");
    effects = make("span", "effects");

    /**
     * @param {Fighter} fighter
     * @param {Who} who
     * @param {Battle} battle
     * @param {Art} art
     */
    constructor(fighter, who, battle, art) {
        this.fighter = fighter;
        this.who = who;
        this.battle = battle;
        this.art = art;
        this.phase = fighter.phases[0];
        const {x, y, width, height} = fighter.place;
        this.middle = {x: (x + width / 2) / UNITS_PER_CELL, y: (y + height / 2) / UNITS_PER_CELL};
        const facts = make("span", "facts", make("span", "name", fighter.name), this.health, this.mana);
        this.element = make("button", `fighter ${who.side}`, art.icon(fighter.face, "face"), facts, this.badge,
                            this.countdown, this.effects);
        this.element.id = `${who.side}-${who.index}`;
        this.element.classList.toggle("boss", fighter.isBoss);
        this.element.classList.toggle("roomy", width > height * 1.7);
        for (const [name, value] of Object.entries(fighter.place))
            this.element.style.setProperty(`--${name}`, String(value / UNITS_PER_CELL));
    }

    /** @param {import("matchwright").FighterState} state */
    show(state) {
        const phase = this.fighter.phases[state.phase ?? 0];
        if (phase !== this.phase || !this.badge.hasChildNodes())
            this.badge.replaceChildren(this.art.icon(phase.badge, ""));
        this.phase = phase;
        this.element.style.setProperty("--color", this.art.color(phase.color));
        this.element.classList.toggle("fallen", state.health <= 0);
        this.health.textContent = numberText(state.health);
        fill(this.health, state.health / this.fighter.health);
        const next = this.fighter.phases[(state.phase ?? 0) + 1];
        this.health.style.setProperty("--notch", next ? `${next.below}%` : "-100%");
        this.mana.hidden = !phase.skill;
        fill(this.mana, state.mana / (phase.skill?.mana ?? 1));
        this.countdown.textContent = String(state.countdown ?? "");
        this.countdown.classList.toggle("urgent", state.countdown === 1);
        this.effects.replaceChildren(...(state.effects ?? []).map(({type, turns}) =>
            make("span", "", this.art.icon(this.battle.effects[type].look, ""), make("b", "", String(turns)))));
    }

    describe() {
        const {skill} = this.phase;
        return skill ? `${this.fighter.name}: ${skill.name}. ${skill.text}.` : `${this.fighter.name} has no skill.`;
    }
}

/** The cards of a battle, and what strikes them. */
export class Fighters {
    /** @type {Card[]} */
    enemies = [];
    wave = -1;
    /** @type {(who: Who) => void} */
    onTap = () => undefined;

    /**
     * @param {Battle} battle
     * @param {Art} art
     */
    constructor(battle, art) {
        this.battle = battle;
        this.art = art;
        this.heroes = this.cardsOf(battle.heroes, "hero");
    }

    /**
     * @param {Fighter[]} fighters
     * @param {Who["side"]} side
     */
    cardsOf(fighters, side) {
        const cards = fighters.map((fighter, index) => new Card(fighter, {side, index}, this.battle, this.art));
        for (const card of cards) card.element.onclick = () => this.onTap(card.who);
        return cards;
    }

    /**
     * @param {Who} who
     * @returns {Card | undefined}
     */
    cardOf({side, index}) {
        return (side === "hero" ? this.heroes : this.enemies)[index];
    }

    /** @param {NonNullable<import("matchwright").State["battle"]>} state */
    show({wave, enemies, heroes}) {
        if (wave !== this.wave) {
            this.wave = wave;
            this.enemies = this.cardsOf(this.battle.waves[wave] ?? [], "enemy");
            byId("fighters").replaceChildren(...[...this.enemies, ...this.heroes].map(card => card.element));
            for (const {element} of this.enemies)
                flourish(element, [{opacity: 0, transform: "translateY(-40px)"}, {}], 350);
        }
        for (const [index, state] of enemies.entries()) this.enemies[index]?.show(state);
        for (const [index, state] of heroes.entries()) this.heroes[index]?.show(state);
    }

    /**
     * @param {"ready" | "target" | "chosen"} mark
     * @param {Who[]} marked
     */
    mark(mark, marked) {
        for (const {element, who} of [...this.enemies, ...this.heroes])
            element.classList.toggle(mark, marked.some(({side, index}) => side === who.side && index === who.index));
    }

    /**
     * @param {import("./scene.js").Scene} scene
     * @param {import("matchwright").Step} step
     */
    startStrikes({effects, looks, level}, {kind, strikes = []}) {
        const caster = kind === "skill" && strikes[0]?.source ? this.cardOf(strikes[0].source) : undefined;
        if (caster?.phase.skill)
            effects.words(0, {x: level.columns / 2, y: level.rows / 2}, caster.phase.skill.name,
                          this.art.color(caster.phase.color), 0.7);
        for (const {tile, color = 0, source, target} of strikes) {
            const [from, to] = [source, target].map(who => who && this.cardOf(who));
            if (tile) {
                const start = middleOf(tile);
                effects.flight(0, FLIGHT, looks.tileSprite(color), start,
                               {x: start.x, y: to?.middle.y ?? level.bounds.y / UNITS_PER_CELL});
            } else if (from && to && from !== to) {
                effects.trail(FLIGHT - 200, [from.middle, to.middle], this.art.color(from.phase.color), 0.12, 200);
                const lunge = `translateY(${Math.sign(to.middle.y - from.middle.y) * 14}px) scale(1.1)`;
                flourish(from.element, [{}, {transform: lunge}, {}], FLIGHT);
            }
        }
        for (const card of [...this.enemies, ...this.heroes])
            this.showOutcome(effects, card, kind, strikes.filter(({target}) => target && this.cardOf(target) === card));
    }

    /**
     * @param {import("./effects.js").Effects} effects
     * @param {Card} card
     * @param {import("matchwright").Step["kind"]} kind
     * @param {import("matchwright").Strike[]} strikes
     */
    showOutcome(effects, card, kind, strikes) {
        const hurting = strikes.filter(({type}) =>
            type === "damage" || (type === "damageOverTime" && kind === "effects"));
        const healing = strikes.filter(({type}) => type === "heal" || type === "revive");
        const sum = (/** @type {typeof strikes} */ some) => numberText(some.reduce((all, {amount}) => all + amount, 0));
        const wheel = hurting.some(one => one.advantage === 1) ? " ▲" : hurting.some(one => one.advantage) ? " ▼" : "";
        const others = new Set(strikes.filter(one => !hurting.includes(one) && !healing.includes(one))
            .map(({type}) => this.battle.effects[type].name));
        let line = 0;
        const say = (/** @type {string} */ text, /** @type {string} */ color, /** @type {number} */ size) =>
            effects.words(FLIGHT, {x: card.middle.x, y: card.middle.y + 0.4 * line++}, text, color, size);
        if (hurting.length > 0) {
            say(`−${sum(hurting)}${wheel}`, "#ff8d94", 0.46);
            effects.sparks(FLIGHT, card.middle, "#fff");
            setTimeout(() => flourish(card.element, SHAKE, 240), FLIGHT);
        }
        if (healing.length > 0) say(`+${sum(healing)}`, "#7dffb5", 0.46);
        for (const name of others) say(name, "#cfe0ff", 0.26);
    }
}
