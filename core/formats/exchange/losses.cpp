#include "core/formats/exchange/losses.h"

#include "core/formats/codec/level_keys.h"
#include "core/formats/import.h"
#include "core/model/pack.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

void listLostKeys(const Json& written, const Json& readBack, const std::string& prefix, std::string& list) {
    for (const Json& member : written.items) {
        const Json* other = readBack.find(member.key);
        if (other != nullptr && compactText(*other) == compactText(member)) continue;
        if (prefix.empty() && member.key == "board" && other != nullptr)
            listLostKeys(member, *other, "board.", list);
        else if (prefix.empty() || member.key != "pieces")
            list.append(list.empty() ? "" : ", ").append(prefix).append(member.key);
    }
}

std::string changedPieces(const Level& level, const Level& readBack) {
    int count = 0;
    std::string example;
    for (const Cell cell : level.board.pieces.cells()) {
        const Token& before = level.board.pieces[cell];
        const Token after = readBack.board.contains(cell) ? readBack.board.pieces[cell] : Token{};
        if (before != after && ++count == 1)
            example = toText(before, level) + " at " + toText(cell) + " became " + toText(after, readBack);
    }
    return count <= 1 ? example : example + ", and " + std::to_string(count - 1) + " more cells changed";
}

}  // namespace

ExportedText withLosses(std::string text, const Level& level) {
    const Level whole = movedToPack(level, {});
    // The elements are lent to the reader, so that it knows every token.
    auto readBack = importLevel(text, {.mode = whole.mode, .pack = PackRef(Pack{.elements = whole.elements})});
    if (!readBack) return {std::move(text), {"the file cannot be imported again: " + readBack.error().message}};
    Level& returned = readBack->level;
    returned.pack = {};

    ExportedText exported{std::move(text)};
    if (std::string pieces = changedPieces(whole, returned); !pieces.empty())
        exported.notes.push_back(std::move(pieces));
    Json written = codec::writeLevelObject(whole, codec::Form::LevelFile);
    // A file leaves defaults out, but the format's own rules or goals may differ from those too.
    if (written.find("rules") == nullptr && whole.rules != returned.rules) written.add("rules", {});
    if (written.find("goals") == nullptr && whole.goals != returned.goals) written.add("goals", {});
    std::string lost;
    listLostKeys(written, codec::writeLevelObject(returned, codec::Form::LevelFile), "", lost);
    if (!lost.empty()) exported.notes.push_back("the format does not keep the level's " + lost);
    return exported;
}

}  // namespace mw
