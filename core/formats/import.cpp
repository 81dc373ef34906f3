#include "core/formats/import.h"

#include <algorithm>

#include "core/formats/codec/level_keys.h"
#include "core/formats/exchange/cell_codes.h"
#include "core/formats/exchange/text_grid.h"
#include "core/formats/json_file.h"
#include "core/formats/profile/built_in.h"
#include "core/formats/profile/built_in_import.h"
#include "core/formats/results_json.h"

namespace mw {
namespace {

LoadedLevel readOwnJson(const JsonCursor& cursor, codec::Form form, const ImportOptions& options) {
    const bool isExport = form == codec::Form::GameExport;
    LoadedLevel loaded{.level = codec::readLevelObject(cursor, form, isExport ? PackRef() : options.pack),
                       .imported = isExport,
                       .format = isExport ? "game export" : "level file"};
    noteUnusedMapping(loaded, options);
    return loaded;
}

/// Many other games have a "board" too.
bool isSurelyLevel(const Json& root) {
    const Json* mode = root.find("mode");
    const Json* board = root.find("board");
    return root.find("format") != nullptr ||
           (mode != nullptr && named<Mode>(mode->text) && board != nullptr && board->kind == Json::Kind::Object);
}

LoadedLevel readKnownJson(std::string_view bytes, const JsonCursor& cursor, const ImportOptions& options,
                          const ForeignReader& foreign) {
    using namespace codec;
    const Json& root = cursor.value();
    if (hasFormat(root, kGameFormat)) return readOwnJson(cursor, Form::GameExport, options);
    if (hasFormat(root, kReplayFormat)) cursor.fail("this is a replay, not a level");
    if (hasFormat(root, kResultsFormat)) cursor.fail("these are a tester's results, not a level");
    if (hasFormat(root, kPackFormat)) cursor.fail("this is a pack's own file, not a level; open its folder");
    if (isSurelyLevel(root)) return readOwnJson(cursor, Form::LevelFile, options);
    if (root.find("board") != nullptr)
        return readTakenFor("level file", "board", [&] { return readOwnJson(cursor, Form::LevelFile, options); });
    if (auto loaded = foreign ? foreign(cursor) : std::nullopt) return std::move(*loaded);
    if (const Profile* kit = profileFitting(bytes)) {
        auto loaded = importKitLevel(bytes, *kit, options);
        if (!loaded) throw ReadFailure(loaded.error().message);
        return std::move(*loaded);
    }
    if (auto loaded = importBareBoard(bytes, cursor, options)) return std::move(*loaded);
    cursor.fail(R"(this is JSON, but not a level, which is an object with "mode" and "board", nor a format to import)");
}

Result<LoadedLevel> importJson(std::string_view bytes, std::string text, const ImportOptions& options,
                               const ForeignReader& foreign) {
    const auto root = parseJson(std::move(text));
    if (!root) return root.error();
    return readJson<LoadedLevel>(
        *root, [&](const JsonCursor& cursor) { return readKnownJson(bytes, cursor, options, foreign); });
}

Result<LoadedLevel> importText(std::string_view bytes, const std::string& text, const ImportOptions& options) {
    const Profile* kit = profileFitting(bytes);
    return kit != nullptr ? importKitLevel(bytes, *kit, options) : readTextGrid(asUtf8(text), options);
}

/// A quote may also open a CSV cell, and a bracket a title.
bool looksLikeJson(std::string_view text) {
    const std::size_t afterKey = text.find_first_not_of(" \t", text.find('"', 1) + 1);
    if (text.front() == '"') return afterKey != std::string_view::npos && text[afterKey] == ':';
    return text.front() == '{' || (text.front() == '[' && text.back() == ']');
}

}  // namespace

Result<LoadedLevel> importLevel(std::string_view bytes, const ImportOptions& options, const ForeignReader& foreign) {
    auto source = decodeSource(bytes);
    if (!source) return source.error();
    auto loaded = looksLikeJson(trimmed(source->text)) ? importJson(bytes, std::move(source->text), options, foreign)
                                                       : importText(bytes, source->text, options);
    if (!loaded) return loaded;
    loaded->hadComments = source->hadComments;
    noteOwnMode(*loaded, options);
    return loaded;
}

Result<std::map<std::string, std::string>> parseTileMapping(std::string_view text) {
    std::map<std::string, std::string> tiles;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(",;\n", start), text.size());
        const std::string_view entry = trimmed(text.substr(start, end - start));
        start = end + 1;
        if (entry.empty()) continue;
        const std::size_t equals = entry.find('=');
        if (equals == 0 || equals >= entry.size() - 1)
            return Error{excerpt(entry) + " is not a tile's code, type or id, =, and a token, as in grass=2"};
        const std::string tile = lowered(trimmed(entry.substr(0, equals)));
        if (!tiles.emplace(tile, trimmed(entry.substr(equals + 1))).second)
            return Error{excerpt(tile) + " is given twice"};
    }
    return tiles;
}

std::string takenFor(std::string_view format, std::string_view sign, const std::string& cause) {
    return cause + " (the format was taken to be a " + std::string(format) + ", since the file " + std::string(sign) +
           ')';
}

LoadedLevel readTakenFor(std::string_view format, std::string_view key, const std::function<LoadedLevel()>& read) {
    try {
        return read();
    } catch (const ReadFailure& failure) {
        throw ReadFailure(takenFor(format, "has \"" + std::string(key) + '"', failure.what()));
    }
}

void noteDefaults(LoadedLevel& loaded, Settled settled) {
    const Level& level = loaded.level;
    const bool deals = std::any_of(level.board.pieces.begin(), level.board.pieces.end(),
                                   [](const Token& token) { return token.isRandom(); });
    std::string list;
    const auto add = [&](const std::string& part) { list.append(list.empty() ? "" : ", ").append(part); };
    if (!settled.rules) add((level.pack ? "its pack's " : "the usual ") + std::string(nameOf(level.mode)) + " rules");
    if (!settled.colors && (deals || level.rules.refill))
        add(std::to_string(level.colors) + (level.colors == 1 ? " colour" : " colours"));
    if (!settled.goals && level.goals.empty()) add("no goal");
    if (level.moves == 0 && level.seconds == 0) add("no move limit");
    if (!list.empty()) loaded.notes.push_back("assumed for the rest: " + list);
}

void noteOwnMode(LoadedLevel& loaded, const ImportOptions& options) {
    if (options.mode && *options.mode != loaded.level.mode)
        loaded.notes.push_back("the file has its own mode, " + std::string(nameOf(loaded.level.mode)) +
                               ", and keeps it");
}

bool isCompanionFile(std::string_view bytes) {
    using namespace codec;
    if (isResultsFile(bytes)) return true;
    auto source = decodeSource(bytes);
    if (!source) return false;
    const auto root = parseJson(std::move(source->text));
    return root && (hasFormat(*root, kReplayFormat) || hasFormat(*root, kPackFormat) || hasFormat(*root, kGameFormat));
}

bool isReplayFile(std::string_view bytes) {
    auto source = decodeSource(bytes);
    if (!source) return false;
    const auto root = parseJson(std::move(source->text));
    return root && codec::hasFormat(*root, codec::kReplayFormat);
}

}  // namespace mw
