#include "core/formats/profile/format_losses.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/codec/level_keys.h"
#include "core/formats/profile/cell_meaning.h"
#include "core/formats/profile/file_goals.h"
#include "core/model/token_text.h"

namespace mw::gamefile {
namespace {

constexpr const char* kCannotHold = "The game's file cannot hold ";

/// The commonest tokens are signs, which say nothing in a sentence.
std::string tokenWords(const Token& token, const Level& level) {
    const std::string text = toText(token, level);
    if (token.isHole()) return "a hole";
    return text == "?" ? "a random tile" : parseDigits(text) ? "a tile of colour " + text : text;
}

/// One for each token that becomes another.
void addTokenLosses(const Level& level, const Level& readBack, std::vector<FormatLoss>& losses) {
    std::map<std::string, std::vector<Cell>> cellsByLoss;
    for (const Layer layer : kLayers)
        for (const Cell cell : level.board.pieces.cells()) {
            if (!readBack.board.contains(cell)) continue;
            Token wanted = level.board.layer(layer)[cell];
            Token got = readBack.board.layer(layer)[cell];
            if (wanted == got) continue;
            wanted.part = got.part = {};
            const std::string place = layer == Layer::Pieces ? "" : " on the " + std::string(nameOf(layer));
            cellsByLoss[(wanted.isEmpty() ? "an empty cell" + place : tokenWords(wanted, level)) +
                        " here; the game would get " + (got.isEmpty() ? "nothing" : tokenWords(got, readBack))]
                .push_back(cell);
        }
    for (auto& [words, cells] : cellsByLoss) losses.push_back({kCannotHold + words + '.', std::move(cells)});
}

/// Their order does not count, nor on which cell a loop is said to start.
template <class Fixture>
std::vector<Cell> cellsAmiss(const std::vector<Fixture>& first, const std::vector<Fixture>& second) {
    std::vector<Cell> cells;
    for (const Fixture& fixture : first) {
        const auto isSame = [&](Fixture other) {
            if constexpr (std::is_same_v<Fixture, Conveyor>)
                if (!fixture.cells.empty())
                    std::rotate(other.cells.begin(),
                                std::find(other.cells.begin(), other.cells.end(), fixture.cells.front()),
                                other.cells.end());
            return other == fixture;
        };
        if (std::none_of(second.begin(), second.end(), isSame))
            for (const Cell cell : cellsOf(fixture)) cells.push_back(cell);
    }
    return cells;
}

void addFixtureLosses(const Board& board, const Board& readBack, std::vector<FormatLoss>& losses) {
    Board::visitFixtures([&](auto list, const FixtureType& type) {
        if (std::vector<Cell> lost = cellsAmiss(board.*list, readBack.*list); !lost.empty()) {
            losses.push_back({kCannotHold + std::string("the ") + type.key + " here.", std::move(lost)});
        } else if (std::vector<Cell> added = cellsAmiss(readBack.*list, board.*list); !added.empty()) {
            std::erase_if(added, [&](Cell cell) { return !board.contains(cell); });
            losses.push_back({"The game would add " + std::string(type.key) + " here.", std::move(added)});
        }
    });
}

std::string goalWords(const Goal& goal) {
    return std::string(nameOf(goal.type)) + (goal.count > 0 ? ' ' + std::to_string(goal.count) : "") +
           (goal.target.empty() ? "" : (parseDigits(goal.target) ? " of colour " : " ") + goal.target);
}

/// Without what has a check of its own, or changes no game.
Json playedSettings(const Level& level) {
    Level bare = level;
    bare.board = Board(1, 1);
    bare.pack = {};
    bare.extras.clear();
    bare.comments.clear();
    bare.elements.clear();
    Json object = codec::writeLevelObject(bare, codec::Form::LevelFile);
    for (const char* key : {"requires", "id", "name", "order", "targetWinRate", "seed", "names", "notes", "tags",
                            "properties", "board", "goals", "colors", "colorWeights"})
        object.remove(key);
    if (level.deal == Dealing::Fixed) object.add("seed", level.seed);
    return object;
}

void addChangedKeys(const Json& wanted, const Json& got, std::set<std::string>& keys) {
    const Json none = Json::object();
    for (const Json& member : wanted.items) {
        const Json* other = got.find(member.key);
        if (other != nullptr && compactText(*other) == compactText(member)) continue;
        if (member.key != "rules") {
            keys.insert(member.key);
            continue;
        }
        std::set<std::string> rules;
        addChangedKeys(member, other != nullptr ? *other : none, rules);
        for (const std::string& rule : rules) keys.insert("rule " + rule);
    }
}

void addSettingLosses(const Level& level, const Level& readBack, std::vector<FormatLoss>& losses) {
    std::set<std::string> keys;
    const Json wanted = playedSettings(level);
    const Json got = playedSettings(readBack);
    addChangedKeys(wanted, got, keys);
    addChangedKeys(got, wanted, keys);
    const auto dealt = [](const Level& it) {
        std::vector<int> weights = weightsOfColors(it);
        weights.resize(limits::kLinkKinds);
        return weights;
    };
    if (dealt(level) != dealt(readBack)) keys.insert("colours");
    if (level.board.width() != readBack.board.width() || level.board.height() != readBack.board.height())
        keys.insert("size");
    for (const Element* element : usedElements(level))
        if (const Element* other = findElement(readBack, element->name)) {
            Element played = *other;
            played.picture = element->picture;
            if (played != *element) keys.insert("own traits for " + element->name);
        }
    for (const std::string& key : keys) losses.push_back({kCannotHold + ("this level's " + key) + '.'});
    const std::vector<Goal> lost = goalsMissing(level.goals, readBack.goals);
    for (const Goal& goal : lost) losses.push_back({kCannotHold + ("the goal to " + goalWords(goal)) + '.'});
    for (const Goal& goal : goalsMissing(readBack.goals, level.goals))
        losses.push_back({"The game would also ask to " + goalWords(goal) + '.'});
}

}  // namespace

std::vector<FormatLoss> lossesBetween(const Level& level, const Level& readBack) {
    std::vector<FormatLoss> losses;
    addTokenLosses(level, readBack, losses);
    addFixtureLosses(level.board, readBack.board, losses);
    addSettingLosses(level, readBack, losses);
    return losses;
}

}  // namespace mw::gamefile
