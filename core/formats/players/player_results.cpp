#include "core/formats/players/player_results.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"
#include "core/formats/players/csv_rows.h"
#include "core/formats/players/level_matcher.h"
#include "core/formats/players/table_words.h"
#include "core/formats/source_text.h"
#include "core/model/limits.h"

namespace mw {
namespace {

std::string countedAs(std::int64_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

/// What the rows of one level add up to. Doubles count exactly as far as any table goes, and never overflow.
struct RowSums {
    double attempts = 0;  ///< Or starts.
    double wins = 0;
    double losses = 0;
    double attemptsTimesRate = 0;
    std::string world;
};

class RowTally {
public:
    RowTally(const PlayerTable& table, const TableMapping& mapping, std::span<const LevelNames> levels)
        : table_(table), mapping_(mapping), levels_(levels), sums_(levels.size()) {
        results_.notes = table.notes;
        for (int column = 0; column < std::ssize(table.headers); ++column)
            if (column != mapping[Level] && headerMeansWorld(table.headers[column]) && world_ < 0) world_ = column;
    }

    PlayerResults run() {
        noteColumns();
        matchLevels();
        forEachRow([&](const CsvRows& row) {
            const auto found = places_.find(std::string(row.cell(mapping_[Level])));
            if (found != places_.end() && found->second >= 0) add(row, sums_[found->second]);
        });
        refuseEmptyColumns();
        for (int place = 0; place < std::ssize(sums_); ++place) total(place);
        noteAssumptions();
        return std::move(results_);
    }

private:
    using enum PlayerColumn;

    template <class Visit>
    void forEachRow(const Visit& visit) const {
        for (CsvRows row(table_.text, table_.separator); row.next();) {
            if (row.isUnclosed()) fail(row, "a quote is opened and never closed");
            if (row.line() > table_.headerLine) visit(row);
        }
    }

    [[noreturn]] static void fail(const CsvRows& row, const std::string& cause) {
        throw ReadFailure("line " + std::to_string(row.line()) + ": " + cause);
    }

    std::string headerOf(PlayerColumn column) const { return excerpt(table_.headers.at(mapping_[column])); }

    void noteColumns() {
        std::string columns;
        for (std::size_t index = 0; index < kPlayerColumns; ++index)
            if (const auto column = static_cast<PlayerColumn>(index); mapping_.has(column))
                columns.append(columns.empty() ? "" : ", ").append(nameOf(column)).append(" is " + headerOf(column));
        results_.notes.push_back(columns);
    }

    void matchLevels() {
        std::vector<PlayerResults::Unmatched> named;
        forEachRow([&](const CsvRows& row) {
            const std::string_view cell = row.cell(mapping_[Level]);
            // Exports that were joined repeat their header, and most events are about no level.
            if (cell == table_.headers[mapping_[Level]] || (mapping_.holdsEvents() && meansNothing(cell))) return;
            const auto entry = places_.try_emplace(std::string(cell), static_cast<int>(named.size()));
            if (entry.second) named.push_back({asUtf8(cell), row.line()});
            if (entry.second && named.back().level != cell) isLatin1_ = true;
            ++named[entry.first->second].rows;
        });
        std::vector<std::string> cells;
        cells.reserve(named.size());
        for (const PlayerResults::Unmatched& level : named) cells.push_back(level.level);
        const std::vector<LevelMatcher::Match> matches = LevelMatcher(levels_, mapping_.firstNumber).match(cells);
        for (auto& entry : places_) entry.second = matches[entry.second].place;
        std::set<LevelMatcher::Way> ways;
        for (std::size_t index = 0; index < named.size(); ++index) {
            named[index].isAmbiguous = matches[index].isAmbiguous;
            if (matches[index].place >= 0)
                ways.insert(matches[index].way);
            else
                results_.unmatched.push_back(named[index]);
        }
        noteWays(ways);
    }

    void noteWays(const std::set<LevelMatcher::Way>& ways) {
        const std::array<std::string, 4> words{
            "name", "file", "id", "place in the pack, the first being " + std::to_string(mapping_.firstNumber)};
        std::string text;
        for (const LevelMatcher::Way way : ways)
            text.append(text.empty() ? "levels are matched by " : " and by ").append(words[static_cast<int>(way)]);
        if (!text.empty()) results_.notes.push_back(text);
        if (ways.contains(LevelMatcher::Way::Place) && mapping_.firstNumber == 1 && places_.contains("0"))
            results_.notes.emplace_back(
                "the table has a level 0; if that is the pack's first, set the first number to 0");
    }

    double countIn(const CsvRows& row, PlayerColumn column) {
        if (!mapping_.has(column)) return 0;
        const std::string_view cell = cellOf(row, column);
        if (meansNothing(cell)) {
            ++emptyCounts_;
            withEmptyCells_.insert(column);
            return 0;
        }
        hasCounts_[static_cast<std::size_t>(column)] = true;
        const std::optional<std::int64_t> count = parseCount(cell);
        if (!count) fail(row, excerpt(asUtf8(cell)) + " under " + headerOf(column) + " is not a whole number from 0");
        if (grouped_.empty() && parseRate(cell).value_or(static_cast<double>(*count)) != static_cast<double>(*count))
            grouped_ = excerpt(cell) + " is read as " + std::to_string(*count);
        return static_cast<double>(*count);
    }

    /// A pivot table leaves a 0 empty, but a column without any count is a failed export.
    void refuseEmptyColumns() const {
        for (const PlayerColumn column : withEmptyCells_)
            if (!hasCounts_[static_cast<std::size_t>(column)])
                throw ReadFailure("there is no number under " + headerOf(column));
    }

    std::string_view cellOf(const CsvRows& row, PlayerColumn column) const {
        if (mapping_[column] >= std::ssize(row.cells())) fail(row, "the row ends before " + headerOf(column));
        return row.cell(mapping_[column]);
    }

    void add(const CsvRows& row, RowSums& sums) {
        const auto& cells = row.cells();
        for (std::size_t extra = table_.headers.size(); extra < cells.size(); ++extra)
            if (!cells[extra].empty())
                fail(row, "the row has more cells than the header; a cell that holds the separator needs quotes");
        if (const std::string_view world = worldOf(row); !world.empty()) {
            if (!sums.world.empty() && sums.world != world)
                fail(row, "level " + excerpt(asUtf8(row.cell(mapping_[Level]))) + " is in both " +
                              excerpt(asUtf8(sums.world)) + " and " + excerpt(asUtf8(world)) +
                              "; keep only the rows of this pack's levels");
            sums.world = world;
        }
        if (mapping_.holdsEvents())
            addEvent(row, sums);
        else
            addCounts(row, sums);
    }

    std::string_view worldOf(const CsvRows& row) const {
        if (mapping_[Level] != mapping_[Event]) return meansNothing(row.cell(world_)) ? "" : row.cell(world_);
        const std::string_view id = row.cell(mapping_[Event]);
        const std::string_view path = id.substr(0, id.find_last_of(':'));
        const std::string_view step = path.substr(path.find_last_of(':') + 1);
        return outcomeOfEvent(step) == AttemptEvent::Other ? step : "";
    }

    void addCounts(const CsvRows& row, RowSums& sums) {
        const double attempts = countIn(row, Attempts);
        sums.attempts += attempts;
        sums.wins += countIn(row, Wins);
        sums.losses += countIn(row, Losses);
        if (!usesRate() || attempts == 0) return;
        const std::string_view cell = cellOf(row, WinRate);
        const std::optional<double> rate = parseRate(cell);
        if (!rate || *rate > 100) fail(row, excerpt(asUtf8(cell)) + " under " + headerOf(WinRate) + " is not a rate");
        isPercent_ = isPercent_ || *rate > 1 || cell.ends_with('%');
        sums.attemptsTimesRate += attempts * *rate;
    }

    bool usesRate() const { return !mapping_.holdsEvents() && !mapping_.has(Wins) && !mapping_.has(Losses); }

    /// Millions of rows hold a handful of words.
    AttemptEvent outcomeIn(const CsvRows& row, PlayerColumn column) {
        const std::string_view cell = row.cell(mapping_[column]);
        const auto entry = outcomes_[column == Event ? 0 : 1].try_emplace(std::string(cell));
        if (entry.second) entry.first->second = column == Event ? outcomeOfEvent(cell) : outcomeOfResult(cell);
        return entry.first->second;
    }

    void addEvent(const CsvRows& row, RowSums& sums) {
        AttemptEvent outcome = mapping_.has(Event) ? outcomeIn(row, Event) : AttemptEvent::End;
        PlayerColumn telling = Event;
        if (outcome != AttemptEvent::Other && outcome != AttemptEvent::Start && mapping_.has(Result))
            if (const AttemptEvent result = outcomeIn(row, Result);
                result != AttemptEvent::Other || outcome == AttemptEvent::End)
                std::tie(outcome, telling) = std::pair(result, Result);
        if (outcome == AttemptEvent::Other || outcome == AttemptEvent::End) {
            constexpr std::size_t kMostNamed = 5;
            if (unknownEvents_.size() < kMostNamed) unknownEvents_.insert(excerpt(asUtf8(row.cell(mapping_[telling]))));
            ++unknownRows_;
            return;
        }
        (outcome == AttemptEvent::Start ? sums.attempts
         : outcome == AttemptEvent::Win ? sums.wins
                                        : sums.losses) += mapping_.has(Count) ? countIn(row, Count) : 1;
    }

    void total(int place) {
        const RowSums& sums = sums_[place];
        double attempts = sums.attempts;
        double wins = sums.wins;
        if (mapping_.holdsEvents() || !mapping_.has(Attempts))
            attempts = std::max(attempts, sums.wins + sums.losses);
        else if (!mapping_.has(Wins))
            wins = usesRate() ? std::round(sums.attemptsTimesRate / (isPercent_ ? 100 : 1)) : attempts - sums.losses;
        if (mapping_.holdsEvents()) unended_ += attempts - sums.wins - sums.losses;
        hasLosses_ = hasLosses_ || sums.attempts + sums.losses > 0;
        const std::string& file = levels_[place].file;
        if (attempts > limits::kCount)
            throw ReadFailure(file + " has more attempts than the limit of " + std::to_string(limits::kCount));
        if (wins > attempts || wins < 0)
            throw ReadFailure(file + " has more " + (wins < 0 ? "losses" : "wins") + " than its " +
                              countedAs(std::llround(attempts), "attempt") + "; check which column is which");
        if (attempts > 0) results_.levels.push_back({place, std::llround(attempts), std::llround(wins)});
    }

    void noteAssumptions() {
        std::vector<std::string>& notes = results_.notes;
        if (mapping_.holdsEvents() && !results_.levels.empty()) {
            const auto isWon = [](const PlayerResults::Totals& level) { return level.wins > 0; };
            if (!hasLosses_) throw ReadFailure("every event is a win; the table needs starts or fails as well");
            if (std::none_of(results_.levels.begin(), results_.levels.end(), isWon))
                throw ReadFailure("no event is a win; the table needs completes, or a column for the result");
        }
        if (isLatin1_) notes.emplace_back("the file is not UTF-8, and is read as Latin-1");
        if (!grouped_.empty()) notes.push_back(grouped_);
        if (emptyCounts_ > 0) notes.push_back("taken as 0: " + countedAs(emptyCounts_, "empty cell"));
        if (usesRate()) notes.emplace_back(isPercent_ ? "rates are in percent" : "rates are from 0 to 1");
        if (unended_ > 0)
            notes.push_back("counted as lost: " + countedAs(std::llround(unended_), "start") + " without an end");
        if (unknownRows_ == 0) return;
        std::string names;
        for (const std::string& name : unknownEvents_) names.append(names.empty() ? "" : ", ").append(name);
        notes.push_back("left out, as neither start, complete nor fail: " + countedAs(unknownRows_, "row") + " of " +
                        names);
    }

    const PlayerTable& table_;
    const TableMapping& mapping_;
    std::span<const LevelNames> levels_;
    std::vector<RowSums> sums_;
    std::unordered_map<std::string, int> places_;  ///< Of the levels' cells.
    std::array<std::unordered_map<std::string, AttemptEvent>, 2> outcomes_;
    int world_ = -1;
    PlayerResults results_;

    bool isLatin1_ = false;
    bool isPercent_ = false;
    bool hasLosses_ = false;
    std::string grouped_;
    std::int64_t emptyCounts_ = 0;
    std::set<PlayerColumn> withEmptyCells_;
    std::array<bool, kPlayerColumns> hasCounts_{};
    double unended_ = 0;
    std::int64_t unknownRows_ = 0;
    std::set<std::string> unknownEvents_;
};

}  // namespace

std::string PlayerResults::Unmatched::text() const {
    return excerpt(level) + " (line " + std::to_string(firstLine) +
           (rows > 1 ? ", and " + countedAs(rows - 1, "more row") : "") + (isAmbiguous ? "; it fits two levels)" : ")");
}

std::optional<Error> faultOfMapping(const PlayerTable& table, const TableMapping& mapping) {
    using enum PlayerColumn;
    constexpr std::size_t kMostListed = 12;
    std::string headers = "; the table has ";
    for (std::size_t column = 0; column < std::min(table.headers.size(), kMostListed); ++column)
        headers.append(column == 0 ? "" : ", ").append(excerpt(table.headers[column]));
    if (table.headers.size() > kMostListed) headers += " and more";
    if (!mapping.has(Level)) return Error{"no column is known to name the level" + headers};
    const int given = mapping.has(Attempts) + mapping.has(Wins) + mapping.has(Losses);
    if (mapping.holdsEvents() || given > 1 || (mapping.has(Attempts) && mapping.has(WinRate))) return std::nullopt;
    return Error{"it needs columns for attempts and wins, or one for the event" + headers};
}

Result<PlayerResults> tallyPlayers(const PlayerTable& table, const TableMapping& mapping,
                                   std::span<const LevelNames> levels) {
    if (std::optional<Error> fault = faultOfMapping(table, mapping)) return *fault;
    try {
        return RowTally(table, mapping, levels).run();
    } catch (const ReadFailure& failure) {
        return Error{failure.what()};
    }
}

}  // namespace mw
