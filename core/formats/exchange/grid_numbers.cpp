#include "core/formats/exchange/grid_numbers.h"

#include <charconv>

#include "core/base/text.h"
#include "core/formats/exchange/cell_codes.h"

namespace mw {
namespace {

/// Tiled writes the flags in the top four of 32 bits, so a tile that is mirrored sideways is negative.
std::optional<int> flippedId(std::string_view cell) {
    constexpr std::uint32_t kFlags = 0xF000'0000;
    constexpr std::uint32_t kHighestId = 0xFFFF;
    std::int32_t value = 0;
    const char* const end = cell.data() + cell.size();
    const std::from_chars_result parsed = std::from_chars(cell.data(), end, value);
    const auto bits = static_cast<std::uint32_t>(value);
    if (parsed.ec != std::errc{} || parsed.ptr != end || (bits & kFlags) == 0 || (bits & ~kFlags) > kHighestId)
        return std::nullopt;
    return static_cast<int>(bits & ~kFlags);
}

}  // namespace

int letterColor(std::string_view cell) {
    constexpr std::string_view kLetters = "rgbyv";
    if (cell.size() != 1) return 0;
    const char letter = lowered(cell).front();
    const std::size_t index = kLetters.find(letter == 'p' ? 'v' : letter);
    return index == std::string_view::npos ? 0 : static_cast<int>(index) + 1;
}

GridNumbers::GridNumbers(GridRows lines, const ImportOptions& options) : options_(options) {
    // A line with words in it may be a setting, such as "moves,-1".
    const auto holdsWord = [](const GridLine& line) {
        return std::any_of(line.cells.begin(), line.cells.end(), [](const std::string& cell) {
            return cell.find_first_not_of("-0123456789") != std::string::npos;
        });
    };
    for (std::size_t row = 0; row < lines.size() && !areTiledIds_; ++row)
        if (!holdsWord(lines[row]) || lines[row].cells.size() == lines.back().cells.size())
            areTiledIds_ = countCells(lines.subspan(row, 1),
                                      [](std::string_view cell) { return cell == "-1" || flippedId(cell); }) > 0;
}

std::optional<int> GridNumbers::numberOf(std::string_view cell) const {
    const auto id = flippedId(cell);
    return id ? id : parseDigits(cell);
}

std::string GridNumbers::codeOf(const std::string& cell) const {
    const auto id = flippedId(cell);
    return id ? std::to_string(*id) : cell;
}

void GridNumbers::survey(GridRows pieces) {
    bool hasLetters = false;
    for (const GridLine& row : pieces)
        for (const std::string& cell : row.cells) {
            if (mappedToken(codeOf(cell), options_) != nullptr) continue;
            hasLetters = hasLetters || letterColor(cell) != 0;
            const auto number = numberOf(cell);
            if (!number) continue;
            ++counts_[*number];
            hasLoneDigit_ = hasLoneDigit_ || cell.size() == 1;
            hasLeadingZero_ = hasLeadingZero_ || (cell.size() > 1 && cell.front() == '0');
        }
    countFromZero_ = (areTiledIds_ || counts_.contains(0)) && !hasLetters;
}

bool GridNumbers::fit(Mode mode) const {
    return counts_.empty() || counts_.rbegin()->first <= maxColors(mode) - (countFromZero_ ? 1 : 0);
}

bool GridNumbers::needLink() const {
    return areTiledIds_ ? std::ssize(counts_) > limits::kColors : !fit(Mode::Swap);
}

bool GridNumbers::lookLikeCodes(int titles) const {
    const bool pairUp =
        std::all_of(counts_.begin(), counts_.end(), [](const auto& entry) { return entry.second % 2 == 0; });
    // One sign alone also fits a link board that is unfinished, neatly aligned or named.
    const std::array signs{!pairUp, hasLeadingZero_, titles > 0, titles > 1 && !hasLoneDigit_};
    return !areTiledIds_ && std::count(signs.begin(), signs.end(), true) > 1;
}

std::int64_t GridNumbers::colorOf(int number, Mode mode) const {
    if (areTiledIds_ && !fit(mode)) return std::distance(counts_.begin(), counts_.lower_bound(number)) + 1;
    return std::int64_t{number} + (countFromZero_ ? 1 : 0);
}

std::optional<std::string> GridNumbers::note(Mode mode) const {
    const std::string asTiled = "the numbers are read as tile ids, as in Tiled's CSV: -1 is a hole";
    if (areTiledIds_ && !fit(mode)) return asTiled + ", and the ids in use became colours 1, 2 and so on, in order";
    if (areTiledIds_) return asTiled + (countFromZero_ ? ", id 0 became colour 1, and so on" : "");
    if (!countFromZero_) return std::nullopt;
    return std::string("the grid holds a 0, so it counts its colours from 0: 0 became 1, and so on") +
           (counts_.rbegin()->first == 1 ? "; if it only gives a shape, map its tiles as 0=#, 1=?" : "");
}

}  // namespace mw
