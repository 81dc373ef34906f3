#pragma once

#include "core/formats/profile/cell_meaning.h"
#include "core/formats/profile/file_grid.h"
#include "core/formats/profile/game_file.h"

namespace mw::gamefile {

/// The meanings of one level's codes, in both directions. Its parts are those of all the profile's grids in a row.
class CodeBook {
public:
    CodeBook(const Profile& profile, const Level& level, const std::map<std::string, std::string>& overrules);

    /// Counts a code that the file has. An unknown one gets a placeholder among the level's elements.
    void meet(std::size_t part, const std::string& code, Level& level);
    const std::vector<CodeUse>& uses() const { return uses_; }

    CellFacts factsOfCodes(const CellCodes& codes) const;
    /// A board counts its portals from 1, and a table may have any numbers.
    CellFacts withOwnPortalNumbers(CellFacts facts) const;
    /// The codes that come nearest to `wanted`, and of those the ones that differ least from `now`. The parts of
    /// grids that the file lacks stay empty.
    CellCodes codesFor(const CellFacts& wanted, const CellCodes& now, const std::vector<bool>& hasGrid) const;

private:
    struct Entry {
        std::string code;
        CellMeaning meaning;
        int clutter = 0;  ///< What it costs to leave this code where it has no effect.
    };
    struct Part {
        int grid;
        int index;
        bool takesMany;
        bool isSparse;
        std::vector<Entry> entries;
    };

    const Entry* entryOf(std::size_t part, const std::string& code) const;
    CellMeaning placeholderFor(std::size_t part, const std::string& code, Level& level);
    int costOf(const CellCodes& codes, const CellFacts& wanted, const CellCodes& now) const;
    std::vector<PartCodes> neighborsOf(std::size_t part, const PartCodes& codes) const;

    std::vector<Part> parts_;
    CellMeaning usual_;
    std::vector<CodeUse> uses_;
    std::set<std::string> placeholders_;
};

}  // namespace mw::gamefile
