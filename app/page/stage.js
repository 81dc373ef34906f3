import {byId, make, penOf} from "./dom.js";
import {UNITS_PER_CELL} from "./geometry.js";

/** @typedef {import("./types").Place} Place */

const LARGEST_CELL = 76;
const SMALLEST_EASY_CELL = 28;

/** Fits a level into the window. Its ground lies under the fighters' cards, and all that moves lies over them. */
export class Stage {
    ground = /** @type {HTMLCanvasElement} */ (byId("ground"));
    live = /** @type {HTMLCanvasElement} */ (byId("live"));
    fixtures = make("canvas", "");
    /** These three are in device pixels, and whole, so that tiles at rest are sharp. */
    cell = 1;
    left = 0;
    top = 0;
    ratio = 1;

    /**
     * @param {import("./art.js").Art} art
     * @param {import("./types").PageLevel} level
     */
    constructor(art, level) {
        this.art = art;
        this.level = level;
    }

    fit() {
        const ratio = this.ratio = Math.min(devicePixelRatio, 3);
        const room = byId("room").getBoundingClientRect();
        const {bounds, columns, rows} = this.level;
        const fitting = Math.min(room.width / bounds.width, room.height / bounds.height) * UNITS_PER_CELL;
        this.cell = Math.max(1, Math.floor(Math.min(fitting, LARGEST_CELL) * ratio));
        const unit = this.cell / UNITS_PER_CELL;
        this.left = Math.round((room.left + room.width / 2) * ratio - (bounds.x + bounds.width / 2) * unit);
        this.top = Math.round((room.top + room.height / 2) * ratio - (bounds.y + bounds.height / 2) * unit);

        const {style} = byId("board");
        style.setProperty("--cell", `${this.cell / ratio}px`);
        Object.assign(style, {left: `${this.left / ratio}px`, top: `${this.top / ratio}px`});
        Object.assign(style, {width: `${columns * this.cell / ratio}px`, height: `${rows * this.cell / ratio}px`});
        for (const canvas of [this.ground, this.live]) {
            Object.assign(canvas, {width: Math.ceil(innerWidth * ratio), height: Math.ceil(innerHeight * ratio)});
            Object.assign(canvas.style, {width: `${canvas.width / ratio}px`, height: `${canvas.height / ratio}px`});
        }
        this.art.draw(this.cleared(this.ground), this.level.ground);

        // Fixtures stand on the board's edge, so their picture reaches a cell beyond it.
        Object.assign(this.fixtures, {width: (columns + 2) * this.cell, height: (rows + 2) * this.cell});
        const pen = penOf(this.fixtures);
        pen.setTransform(this.cell, 0, 0, this.cell, this.cell, this.cell);
        this.art.draw(pen, this.level.fixtures);
    }

    /**
     * Gives a pen that measures in cells.
     * @param {HTMLCanvasElement} canvas
     */
    cleared(canvas = this.live) {
        const pen = penOf(canvas);
        pen.resetTransform();
        pen.clearRect(0, 0, canvas.width, canvas.height);
        pen.setTransform(this.cell, 0, 0, this.cell, this.left, this.top);
        return pen;
    }

    /** @param {CanvasRenderingContext2D} pen */
    drawFixtures(pen) {
        if (this.art.pack.drawings[this.level.fixtures].length > 0)
            pen.drawImage(this.fixtures, -1, -1, this.level.columns + 2, this.level.rows + 2);
    }

    /**
     * A point of the window, in cells.
     * @param {number} x
     * @param {number} y
     */
    pointAt(x, y) {
        return {x: (x * this.ratio - this.left) / this.cell, y: (y * this.ratio - this.top) / this.cell};
    }

    /** @param {Element} element */
    middleOf(element) {
        const {left, top, width, height} = element.getBoundingClientRect();
        return this.pointAt(left + width / 2, top + height / 2);
    }

    /** Whether the cells are too small for a finger, on an upright screen that would show them larger on its side. */
    wantsTurning() {
        const {width, height} = this.level.bounds;
        return this.cell / this.ratio < SMALLEST_EASY_CELL && innerWidth < innerHeight && width > height * 1.2;
    }

    /** How many cells a text needs to be as legible as on a board of ordinary size. */
    textScale() {
        return Math.max(1, 40 * this.ratio / this.cell);
    }
}
