import {byId, flourish, make, numberText} from "./dom.js";

/** @typedef {import("./types").PageLevel} PageLevel */

const BUMP = [{}, {transform: "scale(1.25)"}, {}];
const FEW_MOVES = 5;
const FEW_SECONDS = 10;

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function bumpTo(element, text) {
    if (element.textContent !== "" && element.textContent !== text) flourish(element, BUMP, 220);
    element.textContent = text;
}

/** The moves, time, goals and score over the board, and the line of advice under it. */
export class Hud {
    /**
     * @param {PageLevel} level
     * @param {import("./art.js").Art} art
     */
    constructor(level, art) {
        this.level = level;
        this.goals = level.goals.map(({look, name}) => {
            const count = make("b", "");
            return {count, chip: Object.assign(make("li", "goal", art.icon(look, ""), count), {title: name})};
        });
        this.wave = make("li", "wave");
        byId("goals").replaceChildren(...this.goals.map(({chip}) => chip), ...level.battle ? [this.wave] : []);
        byId("level-name").textContent = art.pack.levels.length > 1 ? `${level.number}. ${level.name}` : level.name;
        byId("moves-label").textContent = level.moves > 0 ? "Moves" : "Played";
        byId("moves").textContent = byId("score").textContent = "";
        this.showTime(null);
        this.say("");
    }

    /** @param {import("matchwright").State} state */
    show({movesPlayed, movesGained = 0, score, goals, battle, clock}) {
        const {moves} = this.level;
        const left = Math.max(0, moves + movesGained - movesPlayed);
        bumpTo(byId("moves"), numberText(moves > 0 ? left : movesPlayed));
        byId("moves").classList.toggle("urgent", moves > 0 && left <= FEW_MOVES);
        byId("moves-box").hidden = moves === 0 && (clock?.deadline ?? 0) > 0;
        byId("score").textContent = numberText(score);
        for (const [index, {remaining}] of goals.entries()) {
            bumpTo(this.goals[index].count, remaining > 0 ? numberText(remaining) : "✓");
            this.goals[index].chip.classList.toggle("met", remaining <= 0);
        }
        if (battle && this.level.battle) {
            const waves = this.level.battle.waves;
            const fought = (/** @type {number} */ end) => waves.slice(0, end).filter(wave => wave.length > 0).length;
            this.wave.textContent = `Wave ${fought(battle.wave + 1)} of ${fought(waves.length)}`;
        }
    }

    /** @param {number | null} milliseconds What is left, or null without a time limit. */
    showTime(milliseconds) {
        byId("time-box").hidden = milliseconds === null;
        const seconds = Math.ceil(Math.max(0, milliseconds ?? 0) / 1000);
        byId("time").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
        byId("time").classList.toggle("urgent", seconds <= FEW_SECONDS);
    }

    /** @param {string} text */
    say(text) {
        byId("advice").textContent = text;
    }
}
