#pragma once

#include "app/cli/invocation.h"
#include "core/analysis/counted_rate.h"

/// What simulate, tune and solve have in common.
namespace mw::cli {

QCommandLineOption botOption();
QCommandLineOption skillOption();
QCommandLineOption teamOption();
QCommandLineOption threadsOption();
QCommandLineOption csvOption();

BotKind botOf(const Invocation& invocation);
double skillOf(const Invocation& invocation);
/// The team of the level's pack that --team names. Empty without that option, and for a level that is no battle.
std::optional<Team> teamOf(const Invocation& invocation, const Level& level);
int threadsOf(const Invocation& invocation);

/// With a point, whatever the locale.
Json fraction(double value, int decimals);
/// `41.2%`
std::string percent(double share);
/// `41.2% (38.2% to 44.3%)`
std::string rateWithInterval(const Report& report);
std::string rateWithInterval(const CountedRate& rate);

/// `json` with `playerWinRate` and its interval, if the rate is a prediction.
Json withPrediction(Json json, const CountedRate& rate);

/// Prints results as --csv, --json or their absence asks. A row has the members of `json` that are not lists, and
/// those of its objects as `object.member`.
class ResultPrinter {
public:
    explicit ResultPrinter(const Invocation& invocation);
    void print(const Json& json, const std::string& forPeople);

private:
    const Invocation& invocation_;
    std::size_t columns_ = 0;  ///< Of the first row. Only the rows of a calibrated pack end in a prediction.
};

}  // namespace mw::cli
