// The names under which app/exchange/page/looks.cpp lists a level's drawings.

/** @typedef {import("matchwright").Token} Token */
/** @typedef {"whole" | "body" | "counts" | "top"} Part "top" is what a piece shows over a cover. */

/**
 * @param {number} color 0 for a special without one.
 * @param {Token["special"]} special
 */
export function tileLookName(color, special) {
    return `tile ${color} ${special}`;
}

/**
 * The drawings that make up a part of a token, from the bottom. One that would be blank is not in a level's list.
 * @param {Token} token
 * @param {Part} part
 * @returns {string[]}
 */
export function lookNames(token, part) {
    const isElement = token.kind === "element";
    const tile = isElement ? [] : [`${tileLookName(token.color, token.special)}${part === "top" ? " top" : ""}`];
    if (token.element === "") return tile;
    const name = `${token.element} ${token.width}x${token.height}`;
    const body = `body ${name} ${token.hits} ${isElement ? token.color : 0}`;
    const timer = token.timer > 0 ? [`timer ${name} ${token.timer > 1 ? token.countdown : 0}`] : [];
    const counts = [...timer, `count ${name} ${token.hits}`];
    return {whole: [...tile, body, ...counts], body: [...tile, body], counts, top: timer}[part];
}
