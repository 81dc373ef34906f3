#pragma once

#include "core/analysis/findings.h"
#include "core/analysis/team_trials.h"
#include "core/formats/json.h"

/// What simulate says of a level beyond how often and why the bot loses.
namespace mw::cli {

struct Measures {
    const Level& level;
    const Report& report;
    bool compared = false;  ///< A comparison was asked for, though it may have been stopped.
    std::optional<Comparison> comparison;
    std::optional<TeamTrials> teams;
    std::vector<Finding> findings;
};

/// To two decimals.
Json orNull(std::optional<double> value);
/// A line of the text for people, with its label in a column.
std::string labelled(const std::string& label, const std::string& value);

/// For a table, the findings are their kinds in one text.
void addMeasures(Json& json, const Measures& measures, bool forTable);
std::string findingLines(const Measures& measures);
std::string measureLines(const Measures& measures);

}  // namespace mw::cli
