import {make, penOf} from "./dom.js";
import {UNITS_PER_CELL} from "./geometry.js";
import {lookNames, tileLookName} from "./look_names.js";
import {fromBase64} from "./packed.js";

/** @typedef {import("matchwright").Token} Token */
/** @typedef {import("./types").Pack} Pack */

/** Draws again what the editor's painters drew. */
export class Art {
    /**
     * @param {Pack} pack
     * @param {ImageBitmap[]} pictures
     */
    constructor(pack, pictures) {
        this.pack = pack;
        this.pictures = pictures;
    }

    /** @param {Pack} pack */
    static async of(pack) {
        const files = pack.pictures.map(text => new Blob([fromBase64(text)], {type: "image/png"}));
        return new Art(pack, await Promise.all(files.map(file => createImageBitmap(file))));
    }

    /** @param {number} color */
    color(color) {
        return this.pack.colors[color] ?? this.pack.colors[0];
    }

    /**
     * @param {CanvasRenderingContext2D} pen It measures in cells.
     * @param {number} drawing
     */
    draw(pen, drawing) {
        pen.save();
        pen.scale(1 / UNITS_PER_CELL, 1 / UNITS_PER_CELL);
        pen.lineJoin = "round";
        for (const mark of this.pack.drawings[drawing]) {
            if ("picture" in mark) {
                const {x, y, width, height} = mark.place;
                pen.drawImage(this.pictures[mark.picture], x, y, width, height);
                continue;
            }
            const path = new Path2D(mark.path);
            if (mark.fill) {
                pen.fillStyle = mark.fill;
                pen.fill(path, mark.rule);
            }
            if (mark.pen) {
                Object.assign(pen, {strokeStyle: mark.pen.color, lineWidth: mark.pen.width, lineCap: mark.pen.cap});
                pen.setLineDash(mark.pen.dashes);
                pen.stroke(path);
            }
        }
        pen.restore();
    }

    /**
     * @param {number[]} drawings
     * @param {number} cell In pixels.
     * @param {{width: number, height: number}} size In cells.
     */
    canvasOf(drawings, cell, size = {width: 1, height: 1}) {
        const canvas = Object.assign(make("canvas", ""), {width: size.width * cell, height: size.height * cell});
        const pen = penOf(canvas);
        pen.scale(cell, cell);
        for (const drawing of drawings) this.draw(pen, drawing);
        return canvas;
    }

    /**
     * A drawing of one cell, as an element that a style gives its size.
     * @param {number} drawing
     * @param {string} className
     */
    icon(drawing, className) {
        return Object.assign(this.canvasOf([drawing], 160), {className});
    }
}

/** The tokens of one game, each drawn once at the size of the board's cells. */
export class Looks {
    /** @type {Map<string, Token>} */
    tokens = new Map();
    /** @type {Map<string, HTMLCanvasElement | null>} */
    sprites = new Map();
    cell = 1;

    /**
     * @param {Art} art
     * @param {import("./types").PageLevel} level
     * @param {import("matchwright").Game} game
     */
    constructor(art, level, game) {
        this.art = art;
        this.level = level;
        this.game = game;
    }

    /** @param {number} cell In device pixels. */
    resize(cell) {
        if (cell !== this.cell) this.sprites.clear();
        this.cell = cell;
    }

    /** @param {string} text */
    token(text) {
        const token = this.tokens.get(text) ?? this.game.token(text);
        this.tokens.set(text, token);
        return token;
    }

    /** @param {string} text */
    isDrawn(text) {
        return ["tile", "special", "element"].includes(this.token(text).kind);
    }

    /**
     * Null if there is nothing to draw.
     * @param {string} text
     * @param {import("./look_names.js").Part} part
     */
    sprite(text, part = "whole") {
        const token = this.token(text);
        return this.spriteOf(lookNames(token, part), token);
    }

    /**
     * For what flies over the board, and need not be a token that the level allows.
     * @param {number} color
     * @param {Token["special"]} special
     */
    tileSprite(color, special = "none") {
        return this.spriteOf([tileLookName(color, special)], {width: 1, height: 1});
    }

    /**
     * @param {string[]} names
     * @param {{width: number, height: number}} size
     */
    spriteOf(names, size) {
        const key = names.join();
        if (!this.sprites.has(key)) {
            const drawings = names.flatMap(name => this.level.looks[name] ?? []);
            this.sprites.set(key, drawings.length > 0 ? this.art.canvasOf(drawings, this.cell, size) : null);
        }
        return this.sprites.get(key) ?? null;
    }
}
