#pragma once

#include <gtest/gtest.h>

#include "core/formats/import.h"
#include "core/model/token_text.h"
#include "tests/core/test_files.h"

namespace mw {

template <class T>
T accepted(Result<T> result) {
    if (!result) throw std::runtime_error("refused: " + result.error().message);
    return std::move(*result);
}

inline Level version1Level(const std::string& name, const PackRef& pack = {}) {
    return accepted(readLevel(version1File(name + ".json"), pack)).level;
}

/// `text` with the first `from` changed, which must be there.
inline std::string edited(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// The rows of one layer, with `/` between them.
inline std::string layerText(const Level& level, Layer layer = Layer::Pieces) {
    std::string text;
    for (int row = 0; row < level.board.height(); ++row)
        text += (row > 0 ? " / " : "") + rowText(level.board.layer(layer), row, level);
    return text;
}

inline testing::AssertionResult says(const std::string& text, const std::string& part) {
    if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "wanted `" << part << "` in `" << text << '`';
}

inline testing::AssertionResult says(const std::vector<std::string>& notes, const std::string& part) {
    std::string all;
    for (const std::string& note : notes) all += note + '\n';
    return says(all, part);
}

template <class T>
testing::AssertionResult isRefused(const Result<T>& result, const std::string& cause) {
    if (result) return testing::AssertionFailure() << "accepted, instead of `" << cause << '`';
    return says(result.error().message, cause);
}

}  // namespace mw
