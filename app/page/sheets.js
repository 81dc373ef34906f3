import {byId, counted, make} from "./dom.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */
/** @typedef {import("./types").PageLevel} PageLevel */

const HOW_TO_PLAY = {swap: "Swipe a tile to line up three of a colour.", tap: "Tap a group of one colour.",
    link: "Tap two alike that a line with two bends at most can join."};
const HOW_TO_FIGHT = "Matched tiles strike the enemies above them. Tap a glowing hero for a skill.";
const TURN_THE_PHONE = "This wide board is easier to tap with the phone on its side.";
const LOSSES = {none: "Level lost", outOfMoves: "Out of moves", noMove: "No move left", heroesDead: "The heroes fell",
    timer: "A timer ran out", outOfTime: "Out of time"};

/** @param {string} id */
export function sheet(id) {
    return /** @type {HTMLDialogElement} */ (byId(id));
}

export function closeSheets() {
    for (const open of document.querySelectorAll("dialog")) open.close();
}

export function isSheetOpen() {
    return document.querySelector("dialog[open]") !== null;
}

/** @param {number} stars */
export function starsOf(stars) {
    return [1, 2, 3].map(place => make("i", place <= stars ? "star" : "star empty"));
}

/**
 * @param {Attempt} attempt
 * @param {(index: number) => string} remark
 */
function goalRows({level, scene}, remark) {
    return level.goals.map(({look, name}, index) =>
        make("li", "", scene.looks.art.icon(look, ""), make("span", "", name), make("b", "", remark(index))));
}

/** @param {Attempt} attempt */
export function showIntro(attempt) {
    const {level, game} = attempt;
    const limits = [level.moves > 0 ? counted(level.moves, "move") : "",
                    game.deadline() > 0 ? counted(Math.round(game.deadline() / 1000), "second") : ""];
    byId("intro-number").textContent = attempt.scene.looks.art.pack.levels.length > 1 ? `Level ${level.number}` : "";
    byId("intro-name").textContent = level.name;
    byId("intro-goals").replaceChildren(...goalRows(attempt, () => ""));
    byId("intro-limit").textContent = limits.filter(Boolean).join(" · ");
    byId("intro-how").textContent = [level.battle ? HOW_TO_FIGHT : HOW_TO_PLAY[level.gesture],
                                     ...attempt.scene.stage.wantsTurning() ? [TURN_THE_PHONE] : []].join(" ");
    sheet("intro").showModal();
}

/**
 * @param {Attempt} attempt
 * @param {boolean} hasNext
 * @param {() => void} onRated
 */
export function showOutcome(attempt, hasNext, onRated) {
    const {level, game} = attempt;
    const {status, loss = "none", score, movesPlayed, goals} = game.state();
    const won = status === "won";
    sheet("outcome").className = status;
    byId("outcome-title").textContent = won ? "Level won!" : LOSSES[loss];
    byId("outcome-stars").replaceChildren(...won && level.hasStars ? starsOf(game.stars()) : []);
    byId("outcome-score").textContent = `${counted(score, "point")} in ${counted(movesPlayed, "move")}`;
    byId("outcome-goals").replaceChildren(...won ? [] : goalRows(attempt, index =>
        goals[index].remaining > 0 ? `${goals[index].remaining.toLocaleString("en")} left` : "✓"));

    const ratings = [...byId("ratings").querySelectorAll("button")];
    const showRating = () => ratings.forEach((button, index) =>
        button.setAttribute("aria-pressed", String(index + 1 === attempt.rating)));
    showRating();
    for (const [index, button] of ratings.entries())
        button.onclick = () => {
            attempt.rating = index + 1;
            showRating();
            onRated();
        };

    const moves = level.boosters.find(({type}) => type === "extra")?.moves ?? 0;
    byId("extra").hidden = !attempt.allows(`extra:${moves}`);
    byId("extra").textContent = `Play on with ${loss === "outOfTime" ? "more time" : counted(moves, "move")}`;
    byId("extra").onclick = () => {
        closeSheets();
        attempt.play(`extra:${moves}`);
    };
    byId("next").hidden = !hasNext;
    byId("next").textContent = won ? "Next level" : "Skip";
    byId("next").classList.toggle("main", won);
    byId("again").textContent = won ? "Play again" : "Try again";
    byId("again").classList.toggle("main", !won || !hasNext);
    sheet("outcome").showModal();
}
