// What app/exchange/page writes into the page.
import type {Booster} from "matchwright";

/** In thousandths of a cell, from the board's top left. */
export interface Place {
    x: number;
    y: number;
    width: number;
    height: number;
}

export interface PictureMark {
    picture: number;
    place: Place;
}

export interface PathMark {
    path: string;
    fill?: string;
    rule?: CanvasFillRule;
    pen?: {color: string; width: number; cap: CanvasLineCap; dashes: number[]};
}

export interface Phase {
    /** The percent of health at which it begins. */
    below: number;
    color: number;
    badge: number;
    skill?: {name: string; text: string; mana: number; aim: "nobody" | "opponent" | "ally"};
}

export interface Fighter {
    name: string;
    health: number;
    face: number;
    place: Place;
    isBoss: boolean;
    phases: Phase[];
}

export interface Battle {
    heroes: Fighter[];
    waves: Fighter[][];
    effects: Record<string, {name: string; look: number}>;
}

/** A look, a face, a badge, the ground and the fixtures are numbers of the pack's drawings. */
export interface PageLevel {
    number: number;
    name: string;
    export: string;
    fingerprint: string;
    gesture: "swap" | "tap" | "link";
    columns: number;
    rows: number;
    /** 0 for no limit. */
    moves: number;
    hasStars: boolean;
    goals: {type: string; target: string; name: string; look: number}[];
    boosters: {type: Booster; name: string; moves: number}[];
    bounds: Place;
    ground: number;
    fixtures: number;
    looks: Record<string, number | undefined>;
    battle?: Battle;
}

export interface Pack {
    name: string;
    levels: PageLevel[];
    /** Of each tile colour and link kind, after one for no colour. */
    colors: string[];
    drawings: (PictureMark | PathMark)[][];
    /** PNG files in Base64. */
    pictures: string[];
}

declare global {
    /** TypeScript 4.8 does not know it yet. */
    class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
        constructor(format: "deflate");
    }
}
