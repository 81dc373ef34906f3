#include "app/pack/model/pack_table.h"

#include "app/render/words.h"
#include "core/formats/csv.h"

namespace mw {
namespace {

void addMeasureCells(std::vector<Json>& row, const std::optional<LevelMeasures>& known) {
    const LevelMeasures measures = known.value_or(LevelMeasures());
    for (const std::optional<double>& value : measures.values)
        row.push_back(value ? Json::decimal(std::llround(10 * *value), 1) : Json());
    QStringList findings;
    for (const FindingKind kind : measures.findings) findings << nameOf(kind).data();
    row.emplace_back(findings.join(' ').toStdString());
}

}  // namespace

QByteArray packTableCsv(const PackDesk& desk) {
    const std::vector<Json> heading{"number", "file",  "name",    "mode", "width",  "height",
                                    "colors", "moves", "seconds", "tags", "target", "measured",
                                    "low",    "high",  "games",   "bot",  "fault"};
    const auto percent = [](double share) { return Json::decimal(std::llround(1'000 * share), 1); };
    std::vector<Json> wholeHeading = heading;
    wholeHeading.insert(wholeHeading.end(), EnumNames<Measure>::names.begin(), EnumNames<Measure>::names.end());
    wholeHeading.insert(wholeHeading.end(), {"findings", "players", "attempts", "flag"});
    const std::size_t beforeTesters = wholeHeading.size();
    wholeHeading.insert(wholeHeading.end(), {"testerAttempts", "testerWins", "testerRating"});
    std::string text = std::string(kCsvByteOrderMark) + csvRow(wholeHeading);
    for (const int place : desk.shown()) {
        const PackLevel& entry = desk.pack.levels()[place];
        std::vector<Json> row{place + 1, entry.fileName().toStdString(), entry.title().toStdString()};
        if (entry.level) {
            const Level& level = entry.level->settings();
            row.insert(row.end(), {nameOf(level.mode), entry.level->width(), entry.level->height(), level.colors,
                                   level.moves, level.seconds, tagList(level).join(", ").toStdString(),
                                   level.targetWinRate ? Json(*level.targetWinRate) : Json()});
        }
        if (const std::optional<WinRate> rate = desk.measured(entry))
            row.insert(row.end(), {percent(rate->rate()), percent(rate->interval().low), percent(rate->interval().high),
                                   rate->runs, rate->predicted ? "predicted" : nameOf(desk.winRates.bot())});
        row.resize(heading.size());
        if (!entry.fault.isEmpty()) row.back() = entry.fault.toStdString();
        addMeasureCells(row, desk.measuresOf(entry));
        if (const std::optional<RealRate> real = desk.realRate(entry))
            row.insert(row.end(), {percent(real->data.rate()), real->data.attempts,
                                   real->edited      ? "edited"
                                   : real->surprises ? "surprise"
                                                     : ""});
        row.resize(beforeTesters);
        if (const AttemptTotals totals = desk.attemptsAt(entry); totals.attempts > 0) {
            const std::optional<double> rating = totals.meanRating();
            row.insert(row.end(),
                       {totals.attempts, totals.wins, rating ? Json::decimal(std::llround(100 * *rating), 2) : Json()});
        }
        row.resize(wholeHeading.size());
        text += csvRow(row);
    }
    return QByteArray::fromStdString(text);
}

}  // namespace mw
