#pragma once

#include <gtest/gtest.h>

#include "core/formats/level_json.h"
#include "core/model/token_text.h"

namespace mw::editing {

using Rows = std::vector<std::string>;

inline Level levelFrom(const std::string& json) {
    const Result<LoadedLevel> loaded = readLevel(json);
    if (!loaded) throw std::runtime_error(loaded.error().message);
    return loaded->level;
}

inline Level levelWith(const Rows& rows, const std::string& mode = "swap") {
    std::string list;
    for (const std::string& row : rows) list += (list.empty() ? "\"" : ", \"") + row + '"';
    return levelFrom(R"({"mode": ")" + mode + R"(", "board": {"pieces": [)" + list + "]}}");
}

inline Rows rowsOf(const Level& level, Layer layer = Layer::Pieces) {
    Rows rows;
    rows.reserve(level.board.height());
    for (int row = 0; row < level.board.height(); ++row) rows.push_back(rowText(level.board.layer(layer), row, level));
    return rows;
}

}  // namespace mw::editing
