#include "core/formats/profile/level_node.h"

#include <algorithm>
#include <iterator>

#include "core/base/text.h"
#include "core/formats/exchange/cell_codes.h"
#include "core/formats/json_cursor.h"
#include "core/formats/profile/file_goals.h"
#include "core/formats/profile/file_settings.h"
#include "core/formats/profile/item_supply.h"

namespace mw::gamefile {
namespace {

/// Those of all grids in a row.
CellCodes codesOfCell(const LevelReading& reading, const Profile& profile, Cell cell) {
    CellCodes codes;
    for (std::size_t index = 0; index < profile.grids.size(); ++index) {
        const std::optional<Grid<CellCodes>>& grid = reading.grids[index];
        if (grid && grid->contains(cell))
            codes.insert(codes.end(), (*grid)[cell].begin(), (*grid)[cell].end());
        else
            codes.resize(codes.size() + profile.grids[index].parts.size());
    }
    return codes;
}

/// A row that is too short.
bool isMissing(const CellCodes& codes, const Profile& profile) {
    const GridSpec& grid = profile.grids.front();
    return grid.form == GridForm::Nested && !grid.parts.front().stack && codes.front().empty();
}

void noteUnknownCodes(GameLevel& loaded, const Profile& profile) {
    constexpr int kMostNamed = 12;
    std::string list;
    int count = 0;
    for (const CodeUse& use : loaded.codes)
        if (!use.known && ++count <= kMostNamed) list.append(list.empty() ? "" : ", ").append(excerpt(use.code));
    if (count == 0) return;
    if (count > kMostNamed) list += " and " + std::to_string(count - kMostNamed) + " more";
    if (profile.refusesUnknownCodes)
        throw ReadFailure(profile.grids.front().path + ": " + list + (count == 1 ? " is" : " are") +
                          " not known; map it to a token");
    loaded.notes.push_back(
        count == 1 ? "the code " + list + " is not known; it is kept, and a placeholder stands for it"
                   : "the codes " + list + " are not known; they are kept, and placeholders stand for them");
}

/// What the codes of one cell have to say.
CellFacts asStated(CellFacts facts, const Profile& profile) {
    for (Token& token : facts.tokens)
        if (profile.largeAtCorner && !token.isCorner())
            token = &token == facts.tokens.data() ? Token::random() : Token{};
    return facts;
}

bool isPortalMark(const std::string& mark) {
    return mark.starts_with("portal");
}

bool hasPortal(const CellFacts& facts) {
    return std::any_of(facts.marks.begin(), facts.marks.end(), isPortalMark);
}

/// With the numbers that the file gives its portals, where these have not changed.
CellFacts withPortalsOf(CellFacts facts, const CellFacts& stated) {
    std::erase_if(facts.marks, isPortalMark);
    std::copy_if(stated.marks.begin(), stated.marks.end(), std::inserter(facts.marks, facts.marks.end()), isPortalMark);
    return facts;
}

Grid<CellCodes> wantedCodes(const LevelReading& reading, const Profile& profile, const Level& level) {
    const Level& old = reading.loaded.level;
    const Grid<CellFacts> before = factsOf(old);
    const Grid<CellFacts> after = factsOf(level);
    const auto changes = [&](Cell cell) {
        // The file's portals may be numbered with gaps, so a change to one numbers them all again.
        return !before.contains(cell) || before[cell] != after[cell] ||
               (hasPortal(after[cell]) && old.board.portals != level.board.portals);
    };
    const std::vector<Cell> cells = after.cells();
    const bool fillsRows = before.width() != after.width() || before.height() != after.height() ||
                           std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
                               return changes(cell) && isMissing(codesOfCell(reading, profile, cell), profile);
                           });
    std::vector<bool> hasGrid;
    for (const auto& grid : reading.grids) hasGrid.push_back(grid.has_value());
    Grid<CellCodes> codes(after.width(), after.height());
    for (const Cell cell : cells) {
        codes[cell] = codesOfCell(reading, profile, cell);
        if (!changes(cell) && !(fillsRows && isMissing(codes[cell], profile))) continue;
        const CellFacts facts = asStated(after[cell], profile);
        codes[cell] = reading.book.codesFor(old.board.portals == level.board.portals
                                                ? withPortalsOf(facts, reading.book.factsOfCodes(codes[cell]))
                                                : reading.book.withOwnPortalNumbers(facts),
                                            codes[cell], hasGrid);
    }
    return codes;
}

}  // namespace

LevelReading readLevelNode(FileNode& node, const Profile& profile, const GameFileOptions& options) {
    if (profile.grids.empty() || profile.grids.front().parts.empty()) throw ReadFailure("the profile has no grid");
    const GridSize size = sizeOfGrid(node, profile.grids.front(), statedSize(node, profile));
    const Level blank = blankLevel(profile, size.width, size.height, options.pack);
    // Apart, since GCC 12 destroys a nested aggregate twice if a later initialiser throws.
    CodeBook book(profile, blank, options.tiles);
    LevelReading reading{
        {{.level = blank, .notes = profile.notes, .imported = true, .isNew = true, .format = profile.name + " level"}},
        std::move(book)};
    Level& level = reading.loaded.level;
    for (const GridSpec& grid : profile.grids) reading.grids.push_back(readGrid(node, grid, size));
    if (!reading.grids.front()) throw ReadFailure(profile.grids.front().path + ": the board is empty");

    Grid<CellFacts> facts(size.width, size.height);
    bool hasShortRows = false;
    for (const Cell cell : facts.cells()) {
        const CellCodes codes = codesOfCell(reading, profile, cell);
        for (std::size_t part = 0; part < codes.size(); ++part)
            for (const std::string& code : codes[part]) reading.book.meet(part, code, level);
        facts[cell] = isMissing(codes, profile) ? CellFacts{{Token::hole()}} : reading.book.factsOfCodes(codes);
        if (profile.refusesUnknownCodes && isMissing(codes, profile))
            throw ReadFailure(profile.grids.front().path + ": row " + std::to_string(cell.row) + " has " +
                              std::to_string(cell.column) + " cells, but the board is " + std::to_string(size.width) +
                              " wide");
        hasShortRows = hasShortRows || isMissing(codes, profile);
    }
    if (hasShortRows)
        reading.loaded.notes.emplace_back("the grid lacks some of the board's cells, which are taken for holes");
    level.board = boardOf(facts, level);
    reading.loaded.codes = reading.book.uses();
    noteUnknownCodes(reading.loaded, profile);
    readSettings(node, profile, reading.loaded);
    if (!statesColors(profile)) level.colors = std::max(level.colors, colorsInUse(level));
    readGoals(node, profile, reading.loaded);
    addItemSupply(node, profile, level);
    return reading;
}

UntouchedCells writeLevelNode(FileNode& node, const Profile& profile, const Level& level) {
    const LevelReading reading = readLevelNode(node, profile, {level.pack});
    const Grid<CellCodes> codes = wantedCodes(reading, profile, level);
    std::ptrdiff_t firstPart = 0;
    for (std::size_t index = 0; index < profile.grids.size(); ++index) {
        const std::ptrdiff_t parts = std::ssize(profile.grids[index].parts);
        Grid<CellCodes> own(codes.width(), codes.height());
        for (const Cell cell : own.cells())
            own[cell].assign(codes[cell].begin() + firstPart, codes[cell].begin() + firstPart + parts);
        if (const auto& old = reading.grids[index]) writeGrid(node, profile.grids[index], *old, own);
        firstPart += parts;
    }
    writeSettings(node, profile, reading.loaded.level, level);
    // A goal may share its value with a setting, and then the one that was edited wins.
    if (level.goals != reading.loaded.level.goals) writeGoals(node, profile, level);
    UntouchedCells untouched;
    for (const Cell cell : codes.cells())
        if (reading.loaded.level.board.contains(cell) && codes[cell] == codesOfCell(reading, profile, cell))
            untouched.emplace_back(cell, codes[cell]);
    return untouched;
}

void checkUntouched(const UntouchedCells& untouched, const LevelReading& readBack, const Profile& profile) {
    // Each of its items says where it lies.
    if (profile.grids.front().form == GridForm::Sparse) return;
    for (const auto& [cell, codes] : untouched)
        if (codesOfCell(readBack, profile, cell) != codes)
            throw ReadFailure(
                "a painted cell would change others; its code may be empty, too long or hold a separator");
}

}  // namespace mw::gamefile
