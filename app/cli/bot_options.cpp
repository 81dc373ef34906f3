#include "app/cli/bot_options.h"

#include <cmath>
#include <iostream>

#include "app/cli/console.h"
#include "core/formats/csv.h"
#include "core/model/teams.h"

namespace mw::cli {
namespace {

void addColumns(const Json& object, const std::string& prefix, std::vector<Json>& names, std::vector<Json>& cells) {
    for (const Json& member : object.items) {
        if (member.kind == Json::Kind::Object) addColumns(member, prefix + member.key + '.', names, cells);
        if (member.isContainer()) continue;
        names.emplace_back(prefix + member.key);
        cells.push_back(member);
    }
}

}  // namespace

QCommandLineOption botOption() {
    return {"bot", "player (the default), random, greedy or expert.", "BOT"};
}

QCommandLineOption skillOption() {
    return {"skill", "Of the player bot, from 0 to 1; 0.7 by default.", "S"};
}

QCommandLineOption teamOption() {
    return {"team", "Play battles with this one of the pack's named teams.", "NAME"};
}

QCommandLineOption threadsOption() {
    return {"threads", "Use T threads instead of all cores.", "T"};
}

QCommandLineOption csvOption() {
    return {"csv", "Print a CSV table."};
}

BotKind botOf(const Invocation& invocation) {
    const auto& names = EnumNames<BotKind>::names;
    return invocation.has("bot") ? static_cast<BotKind>(invocation.choice("bot", {names.begin(), names.end()}))
                                 : BotKind::Player;
}

double skillOf(const Invocation& invocation) {
    if (!invocation.has("skill")) return kTypicalSkill;
    if (botOf(invocation) != BotKind::Player) throw UsageError("only the player bot has a --skill");
    return invocation.decimal("skill", 0, 1);
}

std::optional<Team> teamOf(const Invocation& invocation, const Level& level) {
    if (!invocation.has("team") || !hasCombat(level.mode)) return std::nullopt;
    std::vector<std::string> names;
    for (const Team& team : teamsFor(level)) names.push_back(team.name);
    if (names.empty()) throw UsageError("--team needs a level in a pack that names teams");
    const Team* named = findTeam(level, invocation.text("team").toStdString());
    return named != nullptr ? *named : teamsFor(level)[invocation.choice("team", names)];
}

int threadsOf(const Invocation& invocation) {
    constexpr int kMostThreads = 1'024;
    return static_cast<int>(invocation.number("threads", 1, kMostThreads).value_or(0));
}

Json fraction(double value, int decimals) {
    QString text = QString::number(value, 'f', decimals);
    while (text.endsWith('0') && !text.endsWith(".0")) text.chop(1);
    return {Json::Kind::Number, text.toStdString()};
}

std::string percent(double share) {
    return fraction(100 * share, 1).text + '%';
}

std::string rateWithInterval(const Report& report) {
    return rateWithInterval(CountedRate{report.winRate(), report.interval()});
}

std::string rateWithInterval(const CountedRate& rate) {
    return percent(rate.rate) + " (" + percent(rate.interval.low) + " to " + percent(rate.interval.high) + ')';
}

Json withPrediction(Json json, const CountedRate& rate) {
    constexpr int kDecimals = 6;
    if (!rate.isPredicted) return json;
    return std::move(json)
        .add("playerWinRate", fraction(rate.rate, kDecimals))
        .add("playerWinRateLow", fraction(rate.interval.low, kDecimals))
        .add("playerWinRateHigh", fraction(rate.interval.high, kDecimals));
}

ResultPrinter::ResultPrinter(const Invocation& invocation) : invocation_(invocation) {
    if (invocation.has("csv") && invocation.has("json")) throw UsageError("--csv and --json cannot be used together");
    if (invocation.has("csv")) keepLineEndsAsWritten();  // A row brings its own CRLF.
}

void ResultPrinter::print(const Json& json, const std::string& forPeople) {
    if (!invocation_.has("csv")) return invocation_.report(json, forPeople);
    std::vector<Json> names;
    std::vector<Json> cells;
    addColumns(json, {}, names, cells);
    if (columns_ == 0) {
        columns_ = names.size();
        std::cout << csvRow(names);
    }
    cells.resize(columns_);
    std::cout << csvRow(cells) << std::flush;
}

}  // namespace mw::cli
