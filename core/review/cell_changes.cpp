#include "core/review/cell_changes.h"

#include <map>

#include "core/model/footprint.h"
#include "core/review/members.h"

namespace mw::review {
namespace {

using CellTexts = std::map<Cell, std::set<std::string>>;
using CellParts = std::map<Cell, std::vector<SettingChange>>;

template <class Fixture>
CellTexts textsOf(const std::vector<Fixture>& fixtures, const Level& level) {
    CellTexts texts;
    const std::string noun = singularOf(Fixture::kType.key);
    for (const Fixture& fixture : fixtures) {
        const std::vector<Cell> cells = cellsOf(fixture);
        Json members = codec::Record::write(fixture, Fixture{}, contextOf(level));
        for (const char* key : {"cell", "cells", "side", "direction"}) members.remove(key);
        std::string text = noun;
        forEachIn<Direction>(fixture, [&](Direction side) { text.append(" ").append(nameOf(side)); });
        if (!members.items.empty()) text += ' ' + valueWords(members);
        for (std::size_t index = 0; index < cells.size(); ++index)
            texts[cells[index]].insert(
                std::is_same_v<Fixture, Conveyor> ? text + " to " + toText(cells[(index + 1) % cells.size()]) : text);
    }
    return texts;
}

CellTexts textsOf(const std::vector<Comment>& comments, const Level& level) {
    CellTexts texts;
    for (const Comment& comment : comments) texts[comment.cell].insert("comment " + itemWords(comment, level, {}));
    return texts;
}

std::string textsOnlyIn(const std::set<std::string>& texts, const std::set<std::string>& others) {
    std::string words;
    for (const std::string& text : texts)
        if (!others.contains(text)) words.append(words.empty() ? "" : " and ").append(text);
    return words;
}

/// Says whether any cell differs.
bool addListParts(const char* key, CellTexts before, CellTexts after, CellParts& parts) {
    for (const auto& entry : before) after.try_emplace(entry.first);
    bool found = false;
    for (const auto& [cell, now] : after) {
        const std::set<std::string>& old = before[cell];
        if (old == now) continue;
        parts[cell].push_back({{key}, textsOnlyIn(old, now), textsOnlyIn(now, old)});
        found = true;
    }
    return found;
}

SettingChange layerPart(Layer layer, Cell cell, const Level& before, const Level& after, const Vocabulary& vocabulary) {
    const auto words = [&](const Level& level, const Vocabulary& names) {
        const Token& token = level.board.layer(layer)[cell];
        return token.isEmpty() && layer != Layer::Pieces ? "" : tokenWords(token, level, names);
    };
    SettingChange part{{std::string(nameOf(layer))}, words(before, vocabulary), words(after, vocabulary)};
    if (part.before == part.after) part = {{part.key}, words(before, {}), words(after, {})};
    if (part.before != part.after) return part;
    // It has moved, or each level gives it other defaults.
    const auto spelledOut = [&](const Level& level) {
        const Token& token = level.board.layer(layer)[cell];
        return tokenWords(token, Level()) + (token.isLarge() ? " from " + toText(footprintOf(token, cell).corner) : "");
    };
    return {{part.key}, spelledOut(before), spelledOut(after)};
}

}  // namespace

std::string tokenWords(Token token, const Level& level, const Vocabulary& vocabulary) {
    token.part = {};
    return vocabulary.token ? vocabulary.token(token, level) : toText(token, level);
}

LevelDifference cellChanges(const Level& before, const Level& after, const Vocabulary& vocabulary) {
    LevelDifference difference;
    CellParts parts;
    for (const Cell cell : after.board.pieces.cells())
        for (const Layer layer : kLayers)
            if (before.board.layer(layer)[cell] != after.board.layer(layer)[cell])
                parts[cell].push_back(layerPart(layer, cell, before, after, vocabulary));
    const auto compare = [&]<class T>(const SettingPlace& place, const char* key, const std::vector<T>& old,
                                      const std::vector<T>& now) {
        if (old == now || addListParts(key, textsOf(old, before), textsOf(now, after), parts)) return;
        SettingChange& change = difference.settings.emplace_back(SettingChange{place});
        if (std::is_permutation(old.begin(), old.end(), now.begin(), now.end())) return;
        change.before = valueWords(codec::List<>{}.write(old, {}, contextOf(before)));
        change.after = valueWords(codec::List<>{}.write(now, {}, contextOf(after)));
    };
    Board::visitFixtures([&](auto list, const FixtureType& type) {
        compare({std::string("board.") + type.key, labelOfKey(type.key)}, type.key, before.board.*list,
                after.board.*list);
    });
    compare({codec::kCommentsKey, "Comments"}, codec::kCommentsKey, before.comments, after.comments);
    for (auto& [cell, its] : parts) difference.cells.push_back({cell, cell, std::move(its)});
    return difference;
}

}  // namespace mw::review
