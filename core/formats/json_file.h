#pragma once

#include "core/formats/json_cursor.h"
#include "core/formats/json_parser.h"
#include "core/formats/source_text.h"

namespace mw {

/// Gives `read` a cursor on `root`. It returns a Loaded, to whose `notes` the cursor's warnings are then added.
template <class Loaded, class Read>
Result<Loaded> readJson(const Json& root, const Read& read) {
    JsonReading reading{root};
    try {
        Loaded loaded = read(JsonCursor(reading));
        loaded.notes.insert(loaded.notes.end(), reading.notes.begin(), reading.notes.end());
        return loaded;
    } catch (const ReadFailure& failure) {
        return Error{failure.what()};
    }
}

/// The same for the bytes of a file, however it was saved.
template <class Loaded, class Read>
Result<Loaded> readJsonFile(std::string_view bytes, const Read& read) {
    auto source = decodeSource(bytes);
    if (!source) return source.error();
    const auto root = parseJson(std::move(source->text));
    if (!root) return root.error();
    auto loaded = readJson<Loaded>(*root, read);
    if (loaded) loaded->hadComments = source->hadComments;
    return loaded;
}

}  // namespace mw
