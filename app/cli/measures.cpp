#include "app/cli/measures.h"

#include "app/cli/bot_options.h"
#include "app/cli/wording.h"
#include "app/render/finding_words.h"
#include "core/formats/play_json.h"

namespace mw::cli {
namespace {

constexpr int kShareDecimals = 4;

Json shareJson(double share) {
    return fraction(share, kShareDecimals);
}

template <class Integer>
Json countOrNull(std::optional<Integer> count) {
    return count ? Json(*count) : Json();
}

Json findingJson(const Finding& finding, const Level& level) {
    return Json::object()
        .add("kind", nameOf(finding.kind))
        .add("text", findingText(finding, level).toStdString())
        .add("evidence", evidenceText(finding).toStdString())
        .add("figure", shareJson(finding.figure))
        .add("against", shareJson(finding.against))
        .add("share", shareJson(finding.share))
        .add("cells", cellsJson(finding.cells))
        .add("goal", countOrNull(finding.goal))
        .add("fighter", countOrNull(finding.fighter))
        .add("wave", countOrNull(finding.wave))
        .add("move", orNull(finding.move));
}

/// Every level has every key, so that a table's rows line up.
void addComparison(Json& json, const std::optional<Comparison>& comparison) {
    const auto rate = [&](WinCount Comparison::*player) {
        return comparison ? shareJson(((*comparison).*player).rate()) : Json();
    };
    Json skillShare;
    Json rewards;
    if (const std::optional<double> skill = comparison.value_or(Comparison{}).skillShare()) {
        skillShare = shareJson(*skill);
        rewards = nameOf(rewardOf(*skill));
    }
    json.add("players", Json::object()
                            .add("beginner", rate(&Comparison::beginner))
                            .add("typical", rate(&Comparison::typical))
                            .add("strong", rate(&Comparison::strong))
                            .add("skillShare", skillShare)
                            .add("rewards", rewards));
    Json boosters = Json::object();
    for (const Special special : kStartingBoosters) {
        const Comparison::Boosted* tried = comparison ? comparison->find(special) : nullptr;
        boosters.add(nameOf(special), Json::object()
                                          .add("gain", tried != nullptr ? shareJson(comparison->gain(*tried)) : Json())
                                          .add("noise", tried != nullptr ? Json(comparison->isNoise(*tried)) : Json()));
    }
    json.add("boosters", std::move(boosters));
}

std::string comparisonLines(const Comparison& comparison) {
    const std::string remark = skillRemark(comparison).toStdString();
    std::string text =
        labelled("Players", "beginner " + percent(comparison.beginner.rate()) + ", typical " +
                                percent(comparison.typical.rate()) + ", strong " + percent(comparison.strong.rate()) +
                                (remark.empty() ? "" : " (" + remark + ")"));
    if (const std::optional<double> skill = comparison.skillShare())
        text += labelled("Rewards", rewardName(rewardOf(*skill)).toLower().toStdString() + ", with a skill share of " +
                                        percent(*skill));
    std::vector<std::string> gains;
    for (const Comparison::Boosted& booster : comparison.boosters)
        gains.push_back(std::string(nameOf(booster.special)) + (comparison.gain(booster) < 0 ? " " : " +") +
                        fraction(100 * comparison.gain(booster), 1).text +
                        (comparison.isNoise(booster) ? " (noise)" : ""));
    return gains.empty() ? text : text + labelled("Booster gains", joined(gains, ", ") + " points");
}

/// After each quarter of the average game.
std::string progressLine(const Course& course) {
    const std::vector<double> done = course.progress();
    const std::int64_t length = course.games == 0 ? 0 : (course.moves + course.games - 1) / course.games;
    if (done.empty() || length < 4) return {};
    std::vector<std::string> marks;
    for (int quarter = 1; quarter <= 4; ++quarter) {
        const std::int64_t move = length * quarter / 4;
        marks.push_back(percent(done[move]) + " by " + (quarter == 1 ? "move " : "") + std::to_string(move));
    }
    return labelled("Progress", joined(marks, ", "));
}

}  // namespace

Json orNull(std::optional<double> value) {
    return value ? fraction(*value, 2) : Json();
}

std::string labelled(const std::string& label, const std::string& value) {
    constexpr std::size_t kLabelWidth = 18;
    return "  " + label + std::string(kLabelWidth - label.size(), ' ') + value + '\n';
}

void addMeasures(Json& json, const Measures& measures, bool forTable) {
    const Report& report = measures.report;
    const PerGame mean = report.perGame();
    json.add("attemptsForNineInTen", countOrNull(report.attemptsForNineInTen()))
        .add("meanMovesLeft", orNull(report.meanMovesLeft()))
        .add("wonWithFiveMore", countOrNull(report.lossesTurnedBy(Report::kBoughtMoves)))
        .add("perGame", Json::object()
                            .add("specialsMade", shareJson(mean.specialsMade))
                            .add("specialsFired", shareJson(mean.specialsFired))
                            .add("combinations", shareJson(mean.combinations))
                            .add("cascades", shareJson(mean.cascades))
                            .add("idleMoves", report.course.games == 0 ? Json() : shareJson(mean.idleMoves)));
    if (measures.compared) addComparison(json, measures.comparison);
    Json tracks = Json::array();
    for (std::size_t track = 0; track < report.course.gains.size(); ++track)
        tracks.items.push_back(Json::arrayOf(report.course.progress(track), shareJson));
    json.add("progress", std::move(tracks));
    std::vector<std::string> kinds;
    for (const Finding& finding : measures.findings) kinds.emplace_back(nameOf(finding.kind));
    const auto whole = [&](const Finding& finding) { return findingJson(finding, measures.level); };
    json.add("findings", forTable ? Json(joined(kinds, " ")) : Json::arrayOf(measures.findings, whole));
}

std::string findingLines(const Measures& measures) {
    std::string text;
    for (const Finding& finding : measures.findings) {
        text += "  * " + findingText(finding, measures.level).toStdString() + "\n    " +
                evidenceText(finding).toStdString();
        if (!finding.cells.empty()) text += "; at " + joined(textsOf(finding.cells), " ");
        text += ".\n";
    }
    return text;
}

std::string measureLines(const Measures& measures) {
    const PerGame mean = measures.report.perGame();
    const auto tenths = [](double value) { return fraction(value, 1).text; };
    std::string text;
    if (mean.specialsMade + mean.specialsFired > 0)
        text += labelled("Specials a game", tenths(mean.specialsMade) + " made, " + tenths(mean.specialsFired) +
                                                " fired, " + tenths(mean.combinations) + " combinations");
    if (mean.cascades > 0) text += labelled("Cascades a game", tenths(mean.cascades));
    if (mean.idleMoves > 0) text += labelled("Idle moves a game", tenths(mean.idleMoves));
    text += progressLine(measures.report.course);
    return measures.comparison ? text + comparisonLines(*measures.comparison) : text;
}

}  // namespace mw::cli
