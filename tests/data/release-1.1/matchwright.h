/* The rules of Matchwright, for a game or a server.
 *
 * Text is UTF-8. A string that a function returns belongs to the level or game that it came from: do not free it.
 * Any number of threads may share a level; a game belongs to one thread at a time. No exception leaves a function, and
 * a null level, game or text is an error, not a crash. A function that takes `error` fills it when it fails, unless
 * `error` is null. */
#ifndef MATCHWRIGHT_H
#define MATCHWRIGHT_H

#include <stddef.h>
#include <stdint.h>

#if !defined(_WIN32)
#define MW_API __attribute__((visibility("default")))
#elif defined(MW_BUILDING_LIBRARY)
#define MW_API __declspec(dllexport)
#else
#define MW_API __declspec(dllimport)
#endif

/* Call the library on a thread that has at least this much stack free. */
#define MW_STACK_BYTES (256 * 1024)

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mw_level mw_level;
typedef struct mw_game mw_game;

typedef struct mw_error {
    char message[512]; /* The place and the cause, in English, ended by a zero. */
} mw_error;

typedef enum mw_result {
    MW_OK = 0,
    MW_REJECTED = 1,    /* An illegal move, or a replay with an illegal move or a false claim. */
    MW_UNUSABLE = 2,    /* Input that cannot be read, or too little memory. */
    MW_UNVERIFIABLE = 3 /* A replay of another level, or of rules that this library does not know. */
} mw_result;

typedef enum mw_status { MW_PLAYING = 0, MW_WON = 1, MW_LOST = 2 } mw_status;

/* Such as "1.0.0". */
MW_API const char* mw_version(void);

/* Reads a game export, or a level file without whatever its pack file adds. Returns null on failure. */
MW_API mw_level* mw_level_load(const void* bytes, size_t size, mw_error* error);
/* Games of the level may outlive it. */
MW_API void mw_level_free(mw_level* level);
/* The seed that the designer previewed. */
MW_API uint64_t mw_level_seed(const mw_level* level);
/* What a replay names its level by. It lives as long as the level. */
MW_API const char* mw_level_fingerprint(const mw_level* level);

/* Deals, and plays the opening turn. The low 53 bits of `seed` count, and none if the level's deal is fixed.
 * In a level with a pool of seeds, it picks one of those.
 * Returns null on failure. */
MW_API mw_game* mw_game_new(const mw_level* level, uint64_t seed, mw_error* error);
/* The same, with the specials that the player has brought, such as "bomb rainbow", on drawn tiles. */
MW_API mw_game* mw_game_new_with(const mw_level* level, uint64_t seed, const char* specials, mw_error* error);
/* The copy plays on by itself, as for undo or a look ahead. Returns null on failure. */
MW_API mw_game* mw_game_copy(const mw_game* game);
MW_API void mw_game_free(mw_game* game);

MW_API mw_status mw_game_status(const mw_game* game);
MW_API int64_t mw_game_score(const mw_game* game);
/* 0 to 3, and 0 unless the game is won. */
MW_API int32_t mw_game_stars(const mw_game* game);

/* The legal moves: "3,2-3,3" swaps or links, "3,2" taps, and "skill:0@2" uses a skill. A blast group has one tap in the
 * list, though any of its cells may be tapped. A move's text lives until the next move is played. An index out of range
 * gives null. */
MW_API int32_t mw_game_move_count(const mw_game* game);
MW_API const char* mw_game_move(const mw_game* game, int32_t index);
/* 1 while the level's tutorial allows only the one listed move, and otherwise 0. */
MW_API int32_t mw_game_is_forced(const mw_game* game);

/* Plays a whole turn. A move that is rejected changes nothing. */
MW_API mw_result mw_game_play(mw_game* game, const char* move, mw_error* error);

/* The same, with the move's time in milliseconds since the deal. The library reads no clock, so in a level that is
 * played against one, pass the time with each move: a move without it takes none. A time before the last move's is
 * rejected, and so is one from the deadline on: play "timeout" then. A level without a clock ignores the time. */
MW_API mw_result mw_game_play_at(mw_game* game, const char* move, int32_t milliseconds, mw_error* error);
/* When the time runs out, in milliseconds since the deal, or 0 if it never does. A move may put it off. */
MW_API int32_t mw_game_deadline(const mw_game* game);

/* How many more times the game allows a booster: "hammer", "row", "column", "switch", "shuffle", "extra" or "hint".
 * Boosters are not among the listed moves. Play them as "hammer:3,2", "row:3,2", "column:3,2", "switch:3,2-3,3",
 * "shuffle", "extra:5" once a game is out of moves or time, and "hint" before you show that of mw_game_hint. */
MW_API int32_t mw_game_boosters_left(const mw_game* game, const char* booster);

/* These two give a legal move, or null if the game is over. Neither knows the tiles to come. The text lives until one
 * of them is next called for the same game. */

/* A good move to show the player. In link it is part of a solution, if a short search finds one. */
MW_API const char* mw_game_hint(mw_game* game);
/* What a bot of the command line would play, such as "random" or "player". The same seed gives the same move. An
 * unknown bot gives null. */
MW_API const char* mw_game_bot_move(mw_game* game, const char* bot, uint64_t seed);

/* These five give JSON without nested arrays, or null on failure. The text lives until one of them is next called for
 * the same game. */

/* The board, score, goals and fighters as they were dealt, before the opening turn. */
MW_API const char* mw_game_start_json(mw_game* game);
/* The same, as they are now. */
MW_API const char* mw_game_state_json(mw_game* game);
/* The steps of the last turn, each with the state after it. Before the first move, those of the opening turn. */
MW_API const char* mw_game_turn_json(mw_game* game);
/* The game so far, as a replay file. */
MW_API const char* mw_game_replay_json(mw_game* game);
/* A token of a state or a step, such as "crate:2" or "3+fuse", in its parts and with its defaults spelled out. */
MW_API const char* mw_game_token_json(mw_game* game, const char* token);

/* Plays a replay file again. `error` names the first illegal move or the false claim. */
MW_API mw_result mw_replay_verify(const mw_level* level, const void* bytes, size_t size, mw_error* error);

#ifdef __cplusplus
}
#endif

#endif
