// The JSON of the C interface.

export type Status = "playing" | "won" | "lost";
export type Loss = "none" | "outOfMoves" | "noMove" | "heroesDead" | "timer" | "outOfTime";
export type Special = "none" | "row" | "column" | "bomb" | "rainbow" | "flyer";
export type Layer = "floor" | "pieces" | "cover";
export type Booster = "hammer" | "row" | "column" | "switch" | "shuffle" | "extra" | "hint";
export type StepKind = "swap" | "link" | "clear" | "fall" | "refill" | "exit" | "spread" | "shuffle" | "attack" | "skill"
    | "enemy" | "effects" | "wave" | "end" | "behavior" | "timer" | "convey" | "extra" | "hint" | "counter" | "stage"
    | "phase" | "place";

export interface Cell {
    row: number;
    column: number;
}

/** What a cell holds on one layer. A large element is on its top left cell, and its other cells are parts. */
export interface Token {
    kind: "empty" | "hole" | "random" | "tile" | "special" | "element" | "part";
    /** A tile's colour or link kind, or the one colour that hits an element, or 0. */
    color: number;
    special: Special;
    /** On a tile, its rider. */
    element: string;
    hits: number;
    width: number;
    height: number;
    /** The moves that its timer runs for, or 0. */
    timer: number;
    /** What is left of them. */
    countdown: number;
}

/** A layer is a text for each row, with a space between its tokens. An empty floor or cover is left out. */
export interface Board {
    pieces: string[];
    floor?: string[];
    cover?: string[];
}

export interface FighterState {
    health: number;
    mana: number;
    effects?: {type: string; amount: number; turns: number}[];
    /** An enemy's moves until its next attack. */
    countdown?: number;
    phase?: number;
}

export interface State {
    status: Status;
    loss?: Loss;
    score: number;
    movesPlayed: number;
    movesGained?: number;
    shuffles: number;
    /** In milliseconds since the deal. */
    clock?: {now: number; deadline: number; combo: number; comboEnds: number};
    boosters?: {type: Booster; left: number}[];
    goals: {remaining: number; total: number}[];
    board: Board;
    battle?: {wave: number; enemies: FighterState[]; heroes: FighterState[]};
}

export interface Group {
    color: number;
    shape: string;
    cells: Cell[];
    score: number;
    leaves?: Special;
}

export interface Blast {
    origin: Cell;
    /** "none" for a hammer. */
    special: Special;
    partner?: Special;
    cells: Cell[];
}

export interface Change {
    cell: Cell;
    layer: Layer;
    before: string;
    after: string;
}

export interface Motion {
    piece: string;
    /** A new piece, whose first stop is the cell before the one where it enters. */
    spawned?: boolean;
    /** A tick is the time of a one-cell fall. */
    path: {cell: Cell; tick: number; portal?: boolean}[];
}

export interface Who {
    side: "hero" | "enemy";
    index: number;
}

export interface Strike {
    type: string;
    amount: number;
    tile?: Cell;
    color?: number;
    source?: Who;
    target?: Who;
    /** 1 for double damage, and -1 for half. */
    advantage?: number;
}

export interface Act {
    element: string;
    cell: Cell;
    width: number;
    height: number;
    on: string;
    do: string;
    cells: Cell[];
    count?: number;
}

export interface Step {
    kind: StepKind;
    round: number;
    /** Gained in this step. */
    score: number;
    behavior?: Act;
    groups?: Group[];
    blasts?: Blast[];
    changes?: Change[];
    motions?: Motion[];
    path?: Cell[];
    strikes?: Strike[];
    after: State;
}

export interface Turn {
    /** Null for the opening turn. */
    move: string | null;
    capped?: boolean;
    steps: Step[];
}

export interface Verdict {
    /** A replay of another level, or of unknown rules, is unverifiable. One that cannot be read is unusable. */
    kind: "valid" | "rejected" | "unusable" | "unverifiable";
    message: string;
}
