import {Bridge, Handle, RESULTS, RulesError} from "./bridge.js";
import instantiate from "./module.js";

export {RulesError};

/** @typedef {import("./states.js").Act} Act */
/** @typedef {import("./states.js").Blast} Blast */
/** @typedef {import("./states.js").Board} Board */
/** @typedef {import("./states.js").Booster} Booster */
/** @typedef {import("./states.js").Cell} Cell */
/** @typedef {import("./states.js").Change} Change */
/** @typedef {import("./states.js").FighterState} FighterState */
/** @typedef {import("./states.js").Group} Group */
/** @typedef {import("./states.js").Layer} Layer */
/** @typedef {import("./states.js").Motion} Motion */
/** @typedef {import("./states.js").State} State */
/** @typedef {import("./states.js").Status} Status */
/** @typedef {import("./states.js").Step} Step */
/** @typedef {import("./states.js").Strike} Strike */
/** @typedef {import("./states.js").Token} Token */
/** @typedef {import("./states.js").Turn} Turn */
/** @typedef {import("./states.js").Verdict} Verdict */
/** @typedef {import("./states.js").Who} Who */

/** In the order of mw_status. */
const STATUSES = /** @type {const} */ (["playing", "won", "lost"]);
const LONGEST_TIME = 2 ** 31 - 1;

/** @param {number | bigint} seed */
function wholeSeed(seed) {
    if (typeof seed !== "bigint" && !Number.isInteger(seed)) throw new RulesError("a seed is a whole number");
    return BigInt.asIntN(64, BigInt(seed));
}

/** One game of a level. */
export class Game extends Handle {
    /**
     * @param {Bridge} bridge
     * @param {number} pointer
     */
    constructor(bridge, pointer) {
        super(bridge, pointer, bridge.c._mw_game_free);
    }

    /** The copy plays on by itself, as for undo or a look ahead. */
    copy() {
        return new Game(this.bridge, this.c._mw_game_copy(this.pointer()));
    }

    /** @returns {Status} */
    status() {
        return STATUSES[this.c._mw_game_status(this.pointer())];
    }

    score() {
        return Number(this.c._mw_game_score(this.pointer()));
    }

    /** 0 to 3, and 0 unless the game is won. */
    stars() {
        return this.c._mw_game_stars(this.pointer());
    }

    /** The legal moves, such as "3,2-3,3", "3,2" or "skill:0@2". Boosters are not listed. */
    moves() {
        const length = this.c._mw_game_move_count(this.pointer());
        return Array.from({length}, (_, index) => this.c.UTF8ToString(this.c._mw_game_move(this.pointer(), index)));
    }

    /** Whether the level's tutorial allows only the one listed move. */
    isForced() {
        return this.c._mw_game_is_forced(this.pointer()) !== 0;
    }

    /**
     * Plays a whole turn. A move that is illegal throws, and changes nothing.
     * @param {string} move A listed move, a booster such as "hammer:3,2", or "timeout".
     * @param {number} [milliseconds] Since the deal, for a level that is played against a clock.
     */
    play(move, milliseconds) {
        if (milliseconds !== undefined && !(Math.abs(milliseconds) <= LONGEST_TIME))
            throw new RulesError("the time is not a number of milliseconds");
        const result = RESULTS[this.bridge.lend(move, text => milliseconds === undefined
            ? this.c._mw_game_play(this.pointer(), text, this.bridge.error)
            : this.c._mw_game_play_at(this.pointer(), text, milliseconds, this.bridge.error))];
        if (result !== "valid")
            throw new RulesError(this.bridge.lastError(), result === "rejected" ? result : "unusable");
        return this.lastTurn();
    }

    /** When the time runs out, in milliseconds since the deal, or 0 if it never does. */
    deadline() {
        return this.c._mw_game_deadline(this.pointer());
    }

    /** @param {Booster} booster */
    boostersLeft(booster) {
        return this.bridge.lend(booster, text => this.c._mw_game_boosters_left(this.pointer(), text));
    }

    /** A good move to show the player, or null once the game is over. */
    hint() {
        return this.bridge.text(this.c._mw_game_hint(this.pointer()));
    }

    /**
     * What a bot of the command line would play. Null for an unknown bot, and once the game is over.
     * @param {string} bot Such as "random" or "player".
     * @param {number | bigint} seed
     */
    botMove(bot, seed = 0) {
        const whole = wholeSeed(seed);
        return this.bridge.text(this.bridge.lend(bot, name => this.c._mw_game_bot_move(this.pointer(), name, whole)));
    }

    /**
     * The game as it was dealt, before the opening turn.
     * @returns {State}
     */
    start() {
        return JSON.parse(this.answer(this.c._mw_game_start_json(this.pointer())));
    }

    /** @returns {State} */
    state() {
        return JSON.parse(this.answer(this.c._mw_game_state_json(this.pointer())));
    }

    /**
     * Before the first move, the opening turn.
     * @returns {Turn}
     */
    lastTurn() {
        return JSON.parse(this.answer(this.c._mw_game_turn_json(this.pointer())));
    }

    /** The game so far, as the text of a replay file. */
    replay() {
        return this.answer(this.c._mw_game_replay_json(this.pointer()));
    }

    /**
     * @param {string} token Of a state or a step, such as "crate:2".
     * @returns {Token}
     */
    token(token) {
        const json = this.bridge.lend(token, text => this.c._mw_game_token_json(this.pointer(), text));
        if (json === 0) throw new RulesError(`"${token}" is not a token of this level`);
        return JSON.parse(this.answer(json));
    }

    /**
     * @private
     * @param {number} pointer
     */
    answer(pointer) {
        const text = this.bridge.text(pointer);
        if (text === null) throw new RulesError("there is too little memory");
        return text;
    }
}

/** Its games may outlive it. */
export class Level extends Handle {
    /**
     * @param {Bridge} bridge
     * @param {number} pointer
     */
    constructor(bridge, pointer) {
        super(bridge, pointer, bridge.c._mw_level_free);
    }

    /** The seed that the designer previewed. */
    seed() {
        return Number(this.c._mw_level_seed(this.pointer()));
    }

    /** What a replay names its level by. */
    fingerprint() {
        return this.c.UTF8ToString(this.c._mw_level_fingerprint(this.pointer()));
    }

    /**
     * Deals, and plays the opening turn.
     * @param {number | bigint} seed Its low 53 bits count.
     * @param {string[]} specials Those that the player has brought, such as "bomb".
     */
    newGame(seed, specials = []) {
        const whole = wholeSeed(seed);
        return new Game(this.bridge, this.bridge.lend(specials.join(" "), text =>
            this.c._mw_game_new_with(this.pointer(), whole, text, this.bridge.error)));
    }

    /**
     * Plays a replay file again. The message names the first illegal move or the false claim.
     * @param {string | Uint8Array} replay
     * @returns {Verdict}
     */
    verify(replay) {
        const kind = RESULTS[this.bridge.lend(replay, (bytes, size) =>
            this.c._mw_replay_verify(this.pointer(), bytes, size, this.bridge.error))];
        return {kind, message: kind === "valid" ? "" : this.bridge.lastError()};
    }
}

/** One instance of the module. */
export class Rules {
    /** @param {Bridge} bridge */
    constructor(bridge) {
        /** @private */
        this.bridge = bridge;
        /** Such as "1.0.0". */
        this.version = bridge.c.UTF8ToString(bridge.c._mw_version());
    }

    /** @param {Uint8Array} wasm The bytes of module.wasm. */
    static async from(wasm) {
        return new Rules(new Bridge(await instantiate({wasmBinary: wasm})));
    }

    /** @param {string | Uint8Array} file A game export, or a level file without whatever its pack file adds. */
    loadLevel(file) {
        const {c, error} = this.bridge;
        return new Level(this.bridge, this.bridge.lend(file, (bytes, size) => c._mw_level_load(bytes, size, error)));
    }
}
