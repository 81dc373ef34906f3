#pragma once

#include "core/model/level.h"

namespace mw {

/// A level at little more than the size of its file. Nearly all of a Level is the three layers of its board.
class StoredLevel {
public:
    explicit StoredLevel(Level level);

    /// The level with a board of no cells.
    const Level& settings() const { return settings_; }
    int width() const { return width_; }
    int height() const { return height_; }
    /// Those of its usedElements.
    const std::vector<std::string>& elementNames() const { return elementNames_; }
    Level whole() const;

    friend bool operator==(const StoredLevel&, const StoredLevel&) = default;

private:
    Level settings_;
    int width_;
    int height_;
    std::vector<std::string> elementNames_;
    std::vector<Token> tokens_;         ///< Each once.
    std::vector<std::uint16_t> cells_;  ///< Their places in `tokens_`, layer by layer.
};

}  // namespace mw
