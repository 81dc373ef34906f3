#include "core/formats/players/player_table.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"
#include "core/formats/players/csv_rows.h"
#include "core/formats/players/level_matcher.h"
#include "core/formats/players/table_words.h"
#include "core/formats/source_text.h"

namespace mw {
namespace {

struct TableShape {
    char separator = ',';
    int line = 0;
    std::vector<std::string> cells;
    std::pair<int, std::size_t> merit;  ///< Its known headers, and then the rows below that are as wide.
};

int knownHeadersIn(const std::vector<std::string>& cells) {
    int known = 0;
    for (std::size_t column = 0; column < kPlayerColumns; ++column)
        known += std::any_of(cells.begin(), cells.end(), [&](const std::string& cell) {
            return headerMeans(cell, static_cast<PlayerColumn>(column));
        });
    return known;
}

/// The row near the top that looks most like a header, under the separator that makes it so.
TableShape findShape(std::string_view text) {
    constexpr std::size_t kTopBytes = 1 << 17;
    constexpr std::size_t kTopRows = 60;
    TableShape best;
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        // Any title has spaces, so they separate only where nothing else does.
        if (separator == ' ' && best.merit.second > 1) break;
        std::vector<TableShape> top;
        for (CsvRows rows(text.substr(0, kTopBytes), separator); top.size() < kTopRows && rows.next();)
            top.push_back({separator, rows.line(), rows.cells()});
        for (auto row = top.begin(); row != top.end(); ++row) {
            const auto filled = [](const std::string& cell) { return !cell.empty(); };
            const auto isNumber = [](const std::string& cell) { return parseRate(cell).has_value(); };
            if (std::count_if(row->cells.begin(), row->cells.end(), filled) < 2) continue;
            const auto isAsWide = [&](const TableShape& other) { return other.cells.size() == row->cells.size(); };
            const int known =
                std::any_of(row->cells.begin(), row->cells.end(), isNumber) ? 0 : knownHeadersIn(row->cells);
            row->merit = {known > 1 ? known : 0, std::count_if(row, top.end(), isAsWide)};
            if (row->merit > best.merit) best = *row;
        }
    }
    return best;
}

std::string separatorName(char separator) {
    switch (separator) {
    case '\t': return "tabs";
    case ';': return "semicolons";
    case '|': return "bars";
    case ' ': return "spaces";
    default: return "commas";
    }
}

/// The distinct cells of each column, in the first rows.
std::vector<std::vector<std::string>> sampleColumns(const PlayerTable& table) {
    constexpr int kSampleRows = 5'000;
    std::vector<std::set<std::string>> distinct(table.headers.size());
    int count = 0;
    for (CsvRows rows(table.text, table.separator); count < kSampleRows && rows.next(); ++count)
        for (std::size_t column = 0; column < std::min(distinct.size(), rows.cells().size()); ++column)
            if (rows.line() > table.headerLine) distinct[column].insert(asUtf8(rows.cells()[column]));
    std::vector<std::vector<std::string>> columns;
    columns.reserve(distinct.size());
    for (const std::set<std::string>& cells : distinct) columns.emplace_back(cells.begin(), cells.end());
    return columns;
}

class MappingGuesser {
public:
    MappingGuesser(const PlayerTable& table, std::span<const LevelNames> levels)
        : table_(table), samples_(sampleColumns(table)), matcher_(levels, 1) {}

    TableMapping guess() const {
        using enum PlayerColumn;
        TableMapping counts;
        for (const PlayerColumn column : {Attempts, Wins, Losses, WinRate}) counts[column] = find(column);
        const int given = counts.has(Attempts) + counts.has(Wins) + counts.has(Losses);
        if (given > 1) counts[WinRate] = -1;
        if (given > 2) counts[Losses] = -1;

        TableMapping events;
        events[Event] = find(Event, outcomeOfEvent);
        events[Result] = find(Result, outcomeOfResult);
        events[Count] = events.holdsEvents() ? find(Count) : -1;
        // `success` beside `attempts` counts wins, and beside `level_end` it says how one attempt went.
        const bool hasCounts = given > 1 || (counts.has(Attempts) && counts.has(WinRate));
        const bool isResultOnly = events.has(Event) && events[Result] == counts[Wins] && events.has(Result);
        TableMapping chosen = events.holdsEvents() && (!hasCounts || isResultOnly) ? events : counts;
        chosen[Level] = findLevel(chosen[Event]);
        return chosen;
    }

private:
    /// The first with such a header, and with a cell that `outcomeOf` knows.
    int find(PlayerColumn wanted, AttemptEvent (*outcomeOf)(std::string_view) = nullptr) const {
        const auto isKnown = [&](const std::string& cell) { return outcomeOf(cell) != AttemptEvent::Other; };
        const auto isLarge = [](const std::string& cell) { return parseCount(cell).value_or(0) > 1; };
        for (int column = 0; column < std::ssize(samples_); ++column) {
            const std::vector<std::string>& cells = samples_[column];
            if (!headerMeans(table_.headers[column], wanted)) continue;
            if (outcomeOf == nullptr ||
                (std::any_of(cells.begin(), cells.end(), isKnown) && std::none_of(cells.begin(), cells.end(), isLarge)))
                return column;
        }
        return -1;
    }

    /// A row number also matches places, so a column that says `level`, and then one of names, comes before it.
    int findLevel(int event) const {
        int best = -1;
        std::tuple<bool, bool, int, int> highest;
        for (int column = 0; column < std::ssize(samples_); ++column) {
            if (!headerMeans(table_.headers[column], PlayerColumn::Level) && column != event) continue;
            int byText = 0;
            int found = 0;
            for (const LevelMatcher::Match& match : matcher_.match(samples_[column])) {
                found += match.place >= 0 ? 1 : 0;
                byText += match.place >= 0 && match.way != LevelMatcher::Way::Place ? 1 : 0;
            }
            const std::string header = lowered(table_.headers[column]);
            const std::vector<std::string> words = tableWords(header);
            const bool saysLevel = std::any_of(words.begin(), words.end(), meansLevel) || header.starts_with("prog");
            const std::tuple merit(found > 0, saysLevel && column != event, byText,
                                   column == event ? std::min(found, 1) : found);
            if ((best < 0 && column != event) || merit > highest) std::tie(best, highest) = std::pair(column, merit);
        }
        return best;
    }

    const PlayerTable& table_;
    std::vector<std::vector<std::string>> samples_;
    LevelMatcher matcher_;
};

}  // namespace

Result<PlayerTable> readPlayerTable(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04")) return Error{"this is a workbook or an archive; save the table as CSV"};
    auto text = decodeText(bytes, kPlayerTableBytes);
    if (!text) return text.error();
    const TableShape shape = findShape(*text);
    if (shape.cells.empty()) return Error{"the file holds no table: no line has two columns"};
    PlayerTable table{std::move(*text), shape.separator};
    const auto isNumber = [](const std::string& cell) { return parseRate(cell).has_value(); };
    if (std::none_of(shape.cells.begin(), shape.cells.end(), isNumber)) table.headerLine = shape.line;
    for (const std::string& cell : shape.cells)
        table.headers.push_back(table.headerLine > 0 && !cell.empty()
                                    ? asUtf8(cell)
                                    : "column " + std::to_string(table.headers.size() + 1));
    table.notes.push_back(
        "columns are separated by " + separatorName(shape.separator) + ", and " +
        (table.headerLine > 0 ? "line " + std::to_string(shape.line) + " is the header" : "there is no header"));
    return table;
}

TableMapping guessMapping(const PlayerTable& table, std::span<const LevelNames> levels) {
    return MappingGuesser(table, levels).guess();
}

Result<TableMapping> parseMapping(std::string_view text, const PlayerTable& table, TableMapping guess) {
    std::vector<std::pair<PlayerColumn, int>> stated;
    CsvRows entries(text, ',');
    if (!entries.next()) return guess;
    for (const std::string_view entry : entries.cells()) {
        const std::size_t equals = entry.find('=');
        const auto column = named<PlayerColumn>(trimmed(entry.substr(0, equals)));
        if (!column || equals == std::string_view::npos)
            return Error{excerpt(entry) +
                         " is not level, attempts, wins, losses, winRate, event, result or count, "
                         "then = and a column"};
        const std::string_view header = trimmed(entry.substr(equals + 1));
        const auto found = std::find_if(table.headers.begin(), table.headers.end(),
                                        [&](const std::string& it) { return equalIgnoringCase(it, header); });
        const int index = found != table.headers.end() ? static_cast<int>(found - table.headers.begin())
                                                       : parseDigits(header).value_or(0) - 1;
        if (!header.empty() && (index < 0 || index >= std::ssize(table.headers)))
            return Error{"the table has no column " + excerpt(header)};
        stated.emplace_back(*column, index);
        // A column of one kind of table drops what was guessed for the other kind.
        for (std::size_t other = 1; other < kPlayerColumns && index >= 0 && *column != PlayerColumn::Level; ++other)
            if (isOfEvents(static_cast<PlayerColumn>(other)) != isOfEvents(*column)) guess.columns[other] = -1;
    }
    for (const auto& [column, index] : stated) guess[column] = index;
    return guess;
}

}  // namespace mw
