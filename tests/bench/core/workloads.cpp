#include "tests/bench/core/workloads.h"

#include <fstream>
#include <sstream>

#include "core/formats/level_json.h"

namespace mw::bench {

std::string textOfLevel(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(MATCHWRIGHT_SOURCE_DIR "/tests/data/levels/" + name + ".json").rdbuf();
    return bytes.str();
}

Level levelNamed(const std::string& name) {
    return readLevel(textOfLevel(name))->level;
}

Level plainSwap(int width, int height) {
    Level level = blankLevel(Mode::Swap, width, height);
    level.rules.specials = false;
    level.moves = 1'000;
    return neverWon(level);
}

Level sameGame() {
    Level level = blankLevel(Mode::Blast, 15, 15);
    level.rules = {
        .specials = false, .refill = false, .shuffle = false, .scoring = Scoring::SameGame, .closeColumns = true};
    level.goals = {{GoalType::Clear, kAllTiles}};
    return level;
}

Level neverWon(Level level) {
    level.goals = {{GoalType::Score, "", limits::kCount}};
    return level;
}

Level linkBoard(int width, int height, int kinds) {
    Level level = blankLevel(Mode::Link, width, height);
    level.colors = kinds;
    return level;
}

}  // namespace mw::bench
