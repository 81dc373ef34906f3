#pragma once

#include "core/formats/import.h"
#include "core/formats/json_cursor.h"

/// A layout gives a board's shape as `tiles`, rows of 1 for a cell and 0 for a hole, with `targetScore` and `moves`.
namespace mw {

bool isLayout(const Json& root);
LoadedLevel readLayout(const JsonCursor& cursor, const ImportOptions& options);

}  // namespace mw
