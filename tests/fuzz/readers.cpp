#include "tests/fuzz/readers.h"

#include <array>
#include <stdexcept>

#include "app/io/tiled/map_reader.h"
#include "app/io/tiled/packed_layers.h"
#include "app/io/tiled/tmx.h"
#include "core/formats/conflict_markers.h"
#include "core/formats/exchange/cubes.h"
#include "core/formats/exchange/text_grid.h"
#include "core/formats/game_export.h"
#include "core/formats/guess/guess.h"
#include "core/formats/guess/round_trip.h"
#include "core/formats/pack_json.h"
#include "core/formats/players/player_results.h"
#include "core/formats/profile/built_in.h"
#include "core/formats/profile/file_tree.h"
#include "core/formats/profile/game_file.h"
#include "core/formats/replay_json.h"
#include "core/formats/results_json.h"
#include "core/modes/game.h"
#include "core/review/difference.h"
#include "core/review/merge.h"

namespace mw::fuzz {
namespace {

void require(bool holds, const std::string& claim) {
    if (!holds) throw std::logic_error(claim);
}

template <class T>
bool isAccepted(const Result<T>& result) {
    require(result || !result.error().message.empty(), "a refusal has a cause");
    return static_cast<bool>(result);
}

template <class T>
T readAgain(Result<T> result) {
    require(static_cast<bool>(result), result ? "" : "what was written is refused: " + result.error().message);
    return std::move(*result);
}

void checkSaving(const Level& level) {
    require(readAgain(readLevel(writeLevel(level))).level == level, "a saved level comes back the same");
}

void checkLevel(std::string_view bytes) {
    const auto loaded = importLevel(bytes);
    if (!isAccepted(loaded)) return;
    checkSaving(loaded->level);
    require(fingerprint(readAgain(importLevel(writeGameExport(loaded->level))).level) == fingerprint(loaded->level),
            "a game export plays as its level does");
}

void checkBoard(std::string_view bytes) {
    const auto loaded = importLevel(bytes);
    if (!isAccepted(loaded)) return;
    const Level& level = loaded->level;
    checkSaving(level);
    readAgain(importLevel(writeCubes(level).text));
    // A kit's level has elements and fixtures, which a grid does not hold.
    if (!loaded->isNew || profileFitting(bytes) != nullptr) return;
    require(readAgain(importLevel(writeCsvGrid(level).text, {.mode = level.mode})).level.board == level.board,
            "a board comes back from CSV the same");
}

void checkTiled(std::string_view bytes) {
    // Other targets cover what this entry hands on to the other readers.
    if (!tiled::isXml(bytes) && bytes.find("\"orientation\"") == std::string_view::npos) return;
    // A folder in Qt's resources, so that a relative path to a tileset leads to no file.
    const auto loaded = tiled::importLevelOrMap(bytes, {}, ":/none");
    if (isAccepted(loaded)) checkSaving(loaded->level);
}

void checkPack(std::string_view bytes) {
    const auto loaded = readPack(bytes);
    if (!isAccepted(loaded)) return;
    require(readAgain(readPack(writePack(loaded->pack))).pack == loaded->pack, "a saved pack comes back the same");
    const PackRef pack(loaded->pack);
    for (const Mode mode : {Mode::Battle, Mode::Blast, Mode::Link}) {
        Level level = blankLevel(mode, 1, 1, pack);
        for (const Element& element : pack->elements)
            if (element.width * element.height == 1 && element.layer != Layer::Rider)
                level.board.layer(element.layer)[{}] = element.token();
        readAgain(importLevel(writeGameExport(level)));
    }
}

void checkReplay(std::string_view bytes) {
    const auto loaded = readReplay(bytes);
    if (!isAccepted(loaded)) return;
    require(readAgain(readReplay(writeReplay(loaded->replay))).replay == loaded->replay,
            "a saved replay comes back the same");
}

void checkResults(std::string_view bytes) {
    const auto loaded = readResults(bytes);
    if (!isAccepted(loaded)) return;
    const LoadedResults again = readAgain(readResults(writeResults(loaded->results)));
    require(again.results == loaded->results && again.faults.empty(), "saved results come back the same");
}

void checkPlayers(std::string_view bytes) {
    const std::vector<LevelNames> levels{{"Level 1", "a.json", "x"}, {"Level 2", "b.json"}, {"Level 2", "3.json"}};
    const auto table = readPlayerTable(bytes);
    if (!isAccepted(table)) return;
    const auto results = tallyPlayers(*table, guessMapping(*table, levels), levels);
    if (!isAccepted(results)) return;
    Pack pack{.calibration = Calibration()};
    for (const PlayerResults::Totals& totals : results->levels)
        pack.calibration->levels.push_back({levels.at(totals.place).file, {}, totals.attempts, totals.wins});
    pack.calibration->sortLevels();
    require(readAgain(readPack(writePack(pack))).pack == pack, "a pack file can hold what a table gives");
}

void checkFileOfProfile(std::string_view bytes, const Profile& profile) {
    const auto loaded = readGameLevel(bytes, profile);
    if (!isAccepted(loaded)) return;
    Level level = loaded->level;
    checkSaving(level);
    require(readAgain(writeGameFile(level, profile, bytes)).bytes == bytes, "an unchanged level comes back unchanged");
    // Another size and other settings go through every part of the writer.
    level.board = Board(level.board.height(), level.board.width() % 5 + 1);
    level.board.pieces[{}] = Token::hole();
    level.moves = 7;
    level.colors = 3;
    level.colorWeights.clear();
    level.goals = {{GoalType::Score, "", 50}, {GoalType::Collect, "2", 5}};
    isAccepted(writeGameFile(level, profile, bytes));
}

void checkGameFile(std::string_view bytes) {
    for (const Container container : {Container::Json, Container::Text, Container::Xml})
        if (const auto tree = parseFileTree(bytes, container); isAccepted(tree))
            require(printed(*tree) == bytes, "a file's tree prints as the file");
    for (const Profile& profile : builtInProfiles()) checkFileOfProfile(bytes, profile);
}

/// A profile brings the file that it is tried on, as its blank.
void checkProfile(std::string_view bytes) {
    const auto loaded = readProfile(bytes);
    if (!isAccepted(loaded)) return;
    const std::string text = writeProfile(loaded->profile);
    require(writeProfile(readAgain(readProfile(text)).profile) == text, "a saved profile comes back the same");
    checkFileOfProfile(loaded->profile.blank, loaded->profile);
}

void checkGuess(std::string_view bytes) {
    // The setup is never offered for our own files, of which the tests have hundreds.
    if (bytes.find("\"matchwright-") != std::string_view::npos) return;
    const std::string file = tiled::withLayersUnpacked(bytes);
    require(tiled::withLayersUnpacked(tiled::withLayersPacked(file, bytes)) ==
                tiled::withLayersUnpacked(tiled::withLayersPacked(file, {})),
            "layers have the same ids however they were packed");
    const auto guesses = guessProfile({file});
    if (!isAccepted(guesses)) return;
    checkFileOfProfile(file, guesses->profile);
    roundTrip(file, guesses->profile);
}

void checkLevelsInConflict(const ConflictSides& sides) {
    const auto base = readLevel(*sides.base);
    const auto ours = readLevel(sides.ours);
    const auto theirs = readLevel(sides.theirs);
    if (!base || !ours || !theirs) return;
    require(writeLevel(ours->level) == writeLevel(theirs->level) || !differenceOf(ours->level, theirs->level).empty(),
            "levels that save differently have a difference");
    readAgain(readLevel(writeLevel(mergeLevels(base->level, ours->level, theirs->level).level)));
}

void checkPacksInConflict(const ConflictSides& sides) {
    const auto base = readPack(*sides.base);
    const auto ours = readPack(sides.ours);
    const auto theirs = readPack(sides.theirs);
    if (!base || !ours || !theirs) return;
    // Two edits that each fit may together be refused.
    isAccepted(readPack(writePack(mergePacks(base->pack, ours->pack, theirs->pack).pack)));
    require(mergePacks(base->pack, ours->pack, base->pack).conflicts.empty(), "an edit of one side has no conflict");
}

void checkConflict(std::string_view bytes) {
    const std::optional<ConflictSides> sides = sidesOf(bytes);
    if (!sides || !sides->base) return;
    checkLevelsInConflict(*sides);
    checkPacksInConflict(*sides);
}

/// The engine relies on the reader to refuse whatever it cannot play.
void checkPlay(std::string_view bytes) {
    const auto loaded = readLevel(bytes);
    if (!loaded) return;
    Game game(loaded->level, loaded->level.seed);
    for (int turns = 0; turns < 5 && game.status() == Status::Playing; ++turns) {
        const std::vector<Move> moves = game.legalMoves();
        if (moves.empty()) return;
        Turn turn;
        require(!game.play(moves.back(), turns == 0 ? &turn : nullptr), "a listed move is legal");
    }
}

}  // namespace

std::span<const Target> targets() {
    static constexpr std::array<Target, 13> kTargets{{{"level", checkLevel},
                                                      {"foreign", checkBoard},
                                                      {"grid", checkBoard},
                                                      {"tiled", checkTiled},
                                                      {"pack", checkPack},
                                                      {"replay", checkReplay},
                                                      {"results", checkResults},
                                                      {"players", checkPlayers},
                                                      {"kits", checkGameFile},
                                                      {"profiles", checkProfile},
                                                      {"guess", checkGuess},
                                                      {"conflicts", checkConflict},
                                                      {"play", checkPlay}}};
    return kTargets;
}

}  // namespace mw::fuzz
