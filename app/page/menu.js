import {byId, counted, make} from "./dom.js";
import {sheet, starsOf} from "./sheets.js";

/** @typedef {import("./results.js").Results} Results */
/** @typedef {import("./types").PageLevel} PageLevel */

/** @param {File} file */
function save(file) {
    const link = Object.assign(make("a", ""), {href: URL.createObjectURL(file), download: file.name});
    link.click();
    // The browser reads it only once the tester has chosen where it goes.
    setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

/** @param {File} file */
async function share(file) {
    try {
        await navigator.share({files: [file]});
    } catch (error) {
        // Some browsers offer to share, and then refuse this type of file.
        if (!(error instanceof DOMException && error.name === "AbortError")) save(file);
    }
}

/**
 * @param {PageLevel} level
 * @param {import("./results.js").Entry[]} attempts
 */
function levelButton(level, attempts) {
    const wins = attempts.filter(({status}) => status === "won");
    const progress = wins.length === 0 ? [attempts.length > 0 ? "Tried" : ""]
        : level.hasStars ? starsOf(Math.max(...wins.map(({stars}) => stars))) : ["Won"];
    return make("button", wins.length > 0 ? "level won" : "level", make("b", "", String(level.number)),
                make("span", "name", level.name), make("span", "progress", ...progress));
}

/**
 * The list of levels, and the way out for the results.
 * @param {Results} results
 * @param {PageLevel} current
 * @param {(level: PageLevel) => void} onChosen
 */
export function showMenu(results, current, onChosen) {
    results.load();
    const {pack} = results;
    const attempts = results.attempts();
    const buttons = pack.levels.map(level => {
        const button = levelButton(level, attempts.filter(({number}) => number === level.number));
        button.setAttribute("aria-current", String(level === current));
        button.onclick = () => onChosen(level);
        return button;
    });
    byId("pack-name").textContent = pack.name;
    byId("levels").replaceChildren(...buttons.length > 1 ? buttons : []);

    const wins = attempts.filter(({status}) => status === "won").length;
    const tally = attempts.length === 0 ? "No attempt yet." : `${counted(attempts.length, "attempt")}, ${wins} won.`;
    byId("tally").textContent = `${tally} ${results.isStored ? "Nothing is sent: save the file, and pass it on."
        : "This browser does not store them, so save them before you leave."}`;
    const tester = /** @type {HTMLInputElement} */ (byId("tester"));
    tester.value = results.tester;
    tester.oninput = () => results.nameTester(tester.value);
    for (const id of ["save", "share", "forget"]) byId(id).toggleAttribute("disabled", attempts.length === 0);
    byId("share").hidden = !navigator.canShare?.({files: [results.file()]});
    byId("save").onclick = () => save(results.file());
    byId("share").onclick = () => share(results.file());
    byId("forget").onclick = () => {
        if (!confirm("Forget these attempts? Files that you have saved stay as they are.")) return;
        results.forget();
        onChosen(current);
    };
    sheet("menu").showModal();
    buttons[pack.levels.indexOf(current)].scrollIntoView({block: "center"});
}
