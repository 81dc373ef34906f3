#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/level_json.h"

namespace mw {

class JsonCursor;

struct ImportOptions {
    std::optional<Mode> mode;     ///< For files that name no mode. Without it the import picks one, and says so.
    PackRef pack;                 ///< The pack in whose folder the file lies.
    std::optional<PackRef> into;  ///< The pack that a bare board is to join, if that is another.
    /// The token for a cell's code, or a Tiled tile's type or id, in lower case: "x", "grass", "12".
    std::map<std::string, std::string> tiles;
    bool onlyListsTiles = false;  ///< Passes over unknown codes, so that they can be offered for mapping.

    const PackRef& target() const { return into ? *into : pack; }
};

/// `grass=1, 12=crate:2`, with commas, semicolons or line breaks between the entries.
Result<std::map<std::string, std::string>> parseTileMapping(std::string_view text);

/// Reads JSON of a format that core does not know, or returns nothing if the JSON is not of that format.
using ForeignReader = std::function<std::optional<LoadedLevel>(const JsonCursor&)>;

/// Reads a level file, a game export, a file of a built-in profile or a grid of text or CSV, telling which by content.
Result<LoadedLevel> importLevel(std::string_view bytes, const ImportOptions& options = {},
                                const ForeignReader& foreign = {});

/// `cause`, and which format the file was taken for by which sign, since it may be of quite another.
std::string takenFor(std::string_view format, std::string_view sign, const std::string& cause);

/// Reads JSON of a format that was told by one of its keys. A failure then says so.
LoadedLevel readTakenFor(std::string_view format, std::string_view key, const std::function<LoadedLevel()>& read);

/// What a bare board's file or its import's notes have already settled.
struct Settled {
    bool rules = false;
    bool goals = false;
    bool colors = false;
};

/// Notes what else the level had to be given.
void noteDefaults(LoadedLevel& loaded, Settled settled);

/// Says so in the notes if `options` asked for another mode than the file has.
void noteOwnMode(LoadedLevel& loaded, const ImportOptions& options);

/// Whether this is a replay, a pack file or a game export, which may lie among a pack's levels without being one.
bool isCompanionFile(std::string_view bytes);

/// Whether this says that it is a replay. It may still be a faulty one.
bool isReplayFile(std::string_view bytes);

}  // namespace mw
