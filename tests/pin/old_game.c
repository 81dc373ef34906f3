/* A game that was written for an earlier release. It is built against that release's header, and calls all of it. */
#include <matchwright.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition)

static void check(int holds, const char* condition) {
    if (holds) return;
    fprintf(stderr, "failed: %s\n", condition);
    exit(1);
}

static size_t readFile(const char* path, char* bytes, size_t room) {
    FILE* file = fopen(path, "rb");
    CHECK(file != NULL);
    const size_t size = fread(bytes, 1, room - 1, file);
    fclose(file);
    bytes[size] = '\0';
    return size;
}

/* Plays the moves of a replay file, which are its last list of texts. */
static void playMoves(mw_game* game, char* replay) {
    mw_error error;
    char* const list = strchr(strstr(replay, "\"moves\""), '[');
    for (const char* move = strtok(list, "[]}\" \n"); move != NULL; move = strtok(NULL, "[]}\" \n")) {
        if (strcmp(move, ",") == 0) continue;
        CHECK(mw_game_move_count(game) > 0 && mw_game_move(game, 0) != NULL);
        CHECK(mw_game_play(game, move, &error) == MW_OK);
        CHECK(strstr(mw_game_turn_json(game), move) != NULL);
    }
}

#ifndef RELEASE_1_0
static void callWhatCameWith11(const mw_level* level) {
    mw_game* game = mw_game_new_with(level, 1, "", NULL);
    CHECK(game != NULL && mw_game_stars(game) == 0 && mw_game_is_forced(game) == 0);
    CHECK(mw_game_deadline(game) <= 0 && mw_game_boosters_left(game, "hammer") == 0);
    CHECK(mw_game_token_json(game, "1") != NULL && mw_game_hint(game) != NULL);
    CHECK(mw_game_bot_move(game, "greedy", 1) != NULL);
    CHECK(mw_game_play_at(game, "40,40-40,41", 0, NULL) == MW_REJECTED);
    mw_game_free(game);
}
#endif

int main(int argc, char** argv) {
    static char bytes[1 << 16];
    static char replay[1 << 16];
    struct {
        mw_error error;
        char after; /* The library must not write past an error of 1.0's size. */
    } guarded = {{{0}}, 'x'};
    CHECK(argc == 3 && strncmp(mw_version(), "1.", 2) == 0);
    CHECK(mw_level_load("{", 1, &guarded.error) == NULL && guarded.error.message[0] != '\0' && guarded.after == 'x');

    mw_level* level = mw_level_load(bytes, readFile(argv[1], bytes, sizeof bytes), NULL);
    const size_t size = readFile(argv[2], replay, sizeof replay);
    CHECK(level != NULL && strstr(replay, mw_level_fingerprint(level)) != NULL);
    CHECK(mw_level_seed(level) == strtoull(strstr(bytes, "\"seed\"") + 7, NULL, 10));
    CHECK(mw_replay_verify(level, replay, size, NULL) == MW_OK);

    mw_game* start = mw_game_new(level, strtoull(strstr(replay, "\"seed\"") + 7, NULL, 10), NULL);
    mw_game* game = mw_game_copy(start);
    CHECK(mw_game_play(game, "40,40-40,41", NULL) == MW_REJECTED && mw_game_play(game, "?", NULL) == MW_UNUSABLE);
    CHECK(strstr(mw_game_start_json(game), "\"movesPlayed\":0") != NULL);
    memcpy(bytes, replay, size + 1);
    playMoves(game, bytes);
    CHECK(strcmp(mw_game_replay_json(game), replay) == 0);
    CHECK(mw_game_score(game) == strtoll(strstr(replay, "\"score\"") + 8, NULL, 10));
    CHECK((mw_game_status(game) == MW_WON) == (strstr(mw_game_state_json(game), "\"status\":\"won\"") != NULL));
    CHECK(mw_game_status(start) == MW_PLAYING);

#ifndef RELEASE_1_0
    callWhatCameWith11(level);
#endif

    mw_game_free(start);
    mw_game_free(game);
    mw_level_free(level);
    return 0;
}
