/** @typedef {import("matchwright").Cell} Cell */
/** @typedef {{x: number, y: number}} Point In cells, from the board's top left. */

/** The measure of drawings and places. */
export const UNITS_PER_CELL = 1000;

/** @param {Cell} cell */
export function cellText(cell) {
    return `${cell.row},${cell.column}`;
}

/**
 * The cells that a move's text names.
 * @param {string} move
 * @returns {Cell[]}
 */
export function cellsOfMove(move) {
    return [...move.matchAll(/(\d+),(\d+)/g)].map(([, row, column]) => ({row: Number(row), column: Number(column)}));
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function stepsBetween(one, other) {
    return Math.abs(one.row - other.row) + Math.abs(one.column - other.column);
}

/** @param {Cell} cell */
export function middleOf(cell) {
    return {x: cell.column + 0.5, y: cell.row + 0.5};
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
export function between(from, to, share) {
    return {x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share};
}

/**
 * How far `value` has come from `from` to `to`, from 0 to 1.
 * @param {number} value
 * @param {number} from
 * @param {number} to
 */
export function phase(value, from, to) {
    return value >= to ? 1 : value <= from ? 0 : (value - from) / (to - from);
}

/** @param {number} share */
export function easeInOut(share) {
    return share * share * (3 - 2 * share);
}

/** @param {number} share */
export function easeOut(share) {
    return 1 - (1 - share) ** 3;
}

/** @param {number} share */
export function overshoot(share) {
    return 1 + 2.9 * (share - 1) ** 3 + 1.9 * (share - 1) ** 2;
}
