#include "core/formats/import.h"

#include "core/formats/json_parser.h"
#include "core/formats/layout_import.h"
#include "core/formats/level_keys.h"
#include "core/formats/source_text.h"
#include "core/formats/text_grid_import.h"

namespace mw {
namespace {

LoadedLevel readKnownJson(const JsonCursor& cursor, const ImportOptions& options) {
    using codec::Form;
    const Json& root = cursor.value();
    const Json* format = root.find("format");
    if (format != nullptr && equalIgnoringCase(trimmed(format->text), codec::formatName(Form::GameExport)))
        return {.level = codec::readLevelObject(cursor, Form::GameExport), .imported = true, .format = "game export"};
    if (format != nullptr || root.find("board") != nullptr)
        return {.level = codec::readLevelObject(cursor, Form::LevelFile), .format = "level file"};
    if (isLayout(root)) return readLayout(cursor, options);
    cursor.fail(
        R"(this is JSON, but not a level, which is an object with "mode" and "board", nor a game export or a layout)");
}

Result<LoadedLevel> importJson(std::string text, const ImportOptions& options) {
    const auto root = parseJson(std::move(text));
    if (!root) return root.error();
    JsonReading reading{*root};
    try {
        LoadedLevel loaded = readKnownJson(JsonCursor(reading), options);
        loaded.notes.insert(loaded.notes.end(), reading.notes.begin(), reading.notes.end());
        return loaded;
    } catch (const ReadFailure& failure) {
        return Error{failure.what()};
    }
}

}  // namespace

Result<LoadedLevel> importLevel(std::string_view bytes, const ImportOptions& options) {
    auto source = decodeSource(bytes);
    if (!source) return source.error();
    const char first = trimmed(source->text).front();
    auto loaded = first == '{' || first == '[' || first == '"' ? importJson(std::move(source->text), options)
                                                               : readTextGrid(source->text, options);
    if (!loaded) return loaded;
    loaded->hadComments = source->hadComments;
    if (options.mode && *options.mode != loaded->level.mode)
        loaded->notes.push_back("the file names its own mode, " + std::string(nameOf(loaded->level.mode)) +
                                ", and keeps it");
    return loaded;
}

}  // namespace mw
