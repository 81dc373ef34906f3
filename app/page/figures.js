/** @typedef {import("matchwright").Board} Board */
/** @typedef {import("matchwright").Cell} Cell */
/** @typedef {import("matchwright").Layer} Layer */
/** @typedef {import("./art.js").Looks} Looks */

/**
 * A token as one frame shows it.
 * @typedef {object} Figure
 * @property {Layer} layer
 * @property {string} text
 * @property {Cell} cell Its top left, or where it sets out from.
 * @property {number} x
 * @property {number} y
 * @property {number} [scale]
 * @property {number} [turn] Its width, as a share, while it turns over.
 * @property {Cell} [behind] A cell in which it is not seen, as it comes out of there.
 */

/** @typedef {Record<Layer, string[][]>} Grid */

/** @type {Layer[]} */
const LAYERS = ["floor", "pieces", "cover"];

/**
 * @param {Board} board
 * @returns {Grid}
 */
export function gridOf(board) {
    const split = (/** @type {string[]} */ rows = []) => rows.map(row => row.trim().split(/\s+/));
    return {floor: split(board.floor), pieces: split(board.pieces), cover: split(board.cover)};
}

/**
 * @param {Grid} grid
 * @param {Layer} layer
 * @param {Cell} cell
 */
export function tokenAt(grid, layer, cell) {
    return grid[layer][cell.row]?.[cell.column] ?? ".";
}

/**
 * @param {Layer} layer
 * @param {string} text
 * @param {Cell} cell
 * @returns {Figure}
 */
export function figureAt(layer, text, cell) {
    return {layer, text, cell, x: cell.column, y: cell.row};
}

/**
 * @param {Grid} grid
 * @param {Looks} looks
 */
export function figuresOf(grid, looks) {
    return LAYERS.flatMap(layer => grid[layer].flatMap((tokens, row) =>
        tokens.flatMap((text, column) => looks.isDrawn(text) ? [figureAt(layer, text, {row, column})] : [])));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Figure} figure
 * @param {import("./look_names.js").Part} part
 * @param {Grid} grid
 * @param {Looks} looks
 */
function paintFigure(pen, figure, part, grid, looks) {
    const sprite = looks.sprite(figure.text, part);
    const {scale = 1, turn = 1, behind} = figure;
    if (sprite === null || scale <= 0) return;
    const token = looks.token(figure.text);
    // As in the editor, a piece leaves a margin in which its floor shows.
    const under = tokenAt(grid, "floor", {row: Math.round(figure.y), column: Math.round(figure.x)});
    const margin = figure.layer !== "pieces" || under === "." ? 0 : token.kind === "element" ? 0.13 : 0.08;
    const width = (token.width - 2 * margin) * scale * turn;
    const height = (token.height - 2 * margin) * scale;
    if (behind) {
        pen.save();
        pen.beginPath();
        pen.rect(figure.x - 1, figure.y - 1, token.width + 2, token.height + 2);
        pen.rect(behind.column, behind.row, 1, 1);
        pen.clip("evenodd");
    }
    pen.drawImage(sprite, figure.x + (token.width - width) / 2, figure.y + (token.height - height) / 2, width, height);
    if (behind) pen.restore();
}

/**
 * The layers, and then what one of them would hide: a floor's count, and a special under a cover.
 * @param {CanvasRenderingContext2D} pen
 * @param {Figure[]} figures
 * @param {Grid} grid
 * @param {Looks} looks
 */
export function paintFigures(pen, figures, grid, looks) {
    for (const layer of LAYERS)
        for (const figure of figures)
            if (figure.layer === layer) paintFigure(pen, figure, layer === "floor" ? "body" : "whole", grid, looks);
    for (const figure of figures) {
        if (figure.layer === "floor") paintFigure(pen, figure, "counts", grid, looks);
        if (figure.layer === "pieces" && tokenAt(grid, "cover", figure.cell) !== ".")
            paintFigure(pen, figure, "top", grid, looks);
    }
}
