/* Plays a level to its end, or for 200 moves, and then verifies the replay as a server would. */
#include <inttypes.h>
#include <matchwright.h>
#include <stdio.h>
#include <string.h>

static int fail(const char* message) {
    fprintf(stderr, "%s\n", message);
    return 1;
}

int main(int argc, char** argv) {
    static char bytes[4 << 20];
    FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) return fail("usage: play LEVEL");
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);

    mw_error error;
    mw_level* level = mw_level_load(bytes, size, &error);
    if (level == NULL) return fail(error.message);
    mw_game* game = mw_game_new(level, mw_level_seed(level), &error);
    if (game == NULL) return fail(error.message);

    for (int turn = 0; turn < 200 && mw_game_status(game) == MW_PLAYING; ++turn) {
        const char* move = mw_game_move(game, 0);
        printf("%s\n", move);
        if (mw_game_play(game, move, &error) != MW_OK) return fail(error.message);
        /* A game would now animate the steps in mw_game_turn_json(game). */
    }

    const char* replay = mw_game_replay_json(game);
    if (mw_replay_verify(level, replay, strlen(replay), &error) != MW_OK) return fail(error.message);
    printf("verified %" PRId64 " points\n", mw_game_score(game));

    mw_game_free(game);
    mw_level_free(level);
    return 0;
}
