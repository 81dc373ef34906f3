/**
 * @param {string} id Of an element in page.html.
 */
export function byId(id) {
    const element = document.getElementById(id);
    if (element === null) throw new Error(`the page has no #${id}`);
    return element;
}

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
    const pen = canvas.getContext("2d");
    if (pen === null) throw new Error("this browser cannot draw");
    pen.imageSmoothingQuality = "high";
    return pen;
}

/** Whether the tester has asked the system for less motion. */
export function prefersCalm() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 */
export function flourish(element, frames, duration) {
    if (!prefersCalm()) element.animate(frames, {duration, easing: "ease-out"});
}

/** @param {number} number */
export function numberText(number) {
    return number.toLocaleString("en");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
    return `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
}
