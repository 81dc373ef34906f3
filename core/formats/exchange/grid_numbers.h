#pragma once

#include <map>

#include "core/formats/exchange/grid_lines.h"
#include "core/formats/import.h"

namespace mw {

/// The colour of one of the letters R G B Y V P, or 0.
int letterColor(std::string_view cell);

/// Which colour each number of a grid stands for: they count from 1, or from 0, or are the tile ids of Tiled's CSV.
class GridNumbers {
public:
    /// Only Tiled writes -1 for an empty cell, and flip flags into an id.
    GridNumbers(GridRows lines, const ImportOptions& options);

    bool areTiledIds() const { return areTiledIds_; }
    bool isBlank(std::string_view cell) const { return cell.empty() || (areTiledIds_ && cell == "-1"); }
    std::optional<int> numberOf(std::string_view cell) const;
    /// What a mapping calls the cell: its text, or a flipped tile's id.
    std::string codeOf(const std::string& cell) const;

    /// Counts the numbers among the pieces, apart from those that the mapping gives a meaning.
    void survey(GridRows pieces);

    /// Whether only link has colours enough.
    bool needLink() const;
    /// Whether they are more likely another game's codes, under so many lines of titles or settings, than link's kinds.
    bool lookLikeCodes(int titles) const;
    bool countFromZero() const { return countFromZero_; }
    std::int64_t colorOf(int number, Mode mode) const;
    /// How they were read, unless each is the colour that it says.
    std::optional<std::string> note(Mode mode) const;

private:
    bool fit(Mode mode) const;

    const ImportOptions& options_;
    std::map<int, int> counts_;
    bool areTiledIds_ = false;
    bool countFromZero_ = false;
    bool hasLoneDigit_ = false;
    bool hasLeadingZero_ = false;
};

}  // namespace mw
