// What Emscripten builds from matchwright.h. A pointer is a number, and a 64-bit integer is a bigint.
export interface Module {
    HEAPU8: Uint8Array;
    UTF8ToString(text: number): string;
    _malloc(size: number): number;
    _free(memory: number): void;
    _mw_version(): number;
    _mw_level_load(bytes: number, size: number, error: number): number;
    _mw_level_free(level: number): void;
    _mw_level_seed(level: number): bigint;
    _mw_level_fingerprint(level: number): number;
    _mw_game_new_with(level: number, seed: bigint, specials: number, error: number): number;
    _mw_game_copy(game: number): number;
    _mw_game_free(game: number): void;
    _mw_game_status(game: number): number;
    _mw_game_score(game: number): bigint;
    _mw_game_stars(game: number): number;
    _mw_game_move_count(game: number): number;
    _mw_game_move(game: number, index: number): number;
    _mw_game_is_forced(game: number): number;
    _mw_game_play(game: number, move: number, error: number): number;
    _mw_game_play_at(game: number, move: number, milliseconds: number, error: number): number;
    _mw_game_deadline(game: number): number;
    _mw_game_boosters_left(game: number, booster: number): number;
    _mw_game_hint(game: number): number;
    _mw_game_bot_move(game: number, bot: number, seed: bigint): number;
    _mw_game_start_json(game: number): number;
    _mw_game_state_json(game: number): number;
    _mw_game_turn_json(game: number): number;
    _mw_game_replay_json(game: number): number;
    _mw_game_token_json(game: number, token: number): number;
    _mw_replay_verify(level: number, bytes: number, size: number, error: number): number;
}

export default function instantiate(settings: {wasmBinary: Uint8Array}): Promise<Module>;
