#include "core/advice/suggest.h"

#include <algorithm>
#include <cmath>

#include "core/advice/board_dials.h"
#include "core/advice/retune.h"
#include "core/advice/setting_dials.h"
#include "core/model/pack.h"

namespace mw {
namespace {

constexpr int kSuggestionRuns = 1'200;

Suggestion suggestionOf(const Level& level, const Dial& dial, int setting) {
    return {dial.say(setting), dial.turn(level, setting), dial.cells ? dial.cells(setting) : Region{}, {}, dial.sizeOf(setting)};
}

bool isAmong(const std::vector<Suggestion>& known, const Suggestion& suggestion) {
    return std::any_of(known.begin(), known.end(), [&](const Suggestion& it) { return it.level == suggestion.level; });
}

/// Unless the pack says otherwise, any move limit near the present one may be offered.
TuneLimits limitsForSuggestions(const Level& level) {
    TuneLimits allowed = tuneLimitsOf(level);
    if (!level.pack || !level.pack->tuneLimits) {
        allowed.leastMoves = level.moves / 2;
        allowed.mostMoves = std::min(limits::kMoves, level.moves * 2);
    }
    return allowed;
}

void addBoardDials(std::vector<Dial>& dials, const Level& level, Zone zone, const Region& within = {}) {
    for (const Copies& copies : copiesIn(level))
        dials.push_back(hitsDial(level, copies, zone, tuneLimitsOf(level).mostHits, 1, within));
    for (const Copies& copies : copiesIn(level)) dials.push_back(copiesDial(level, copies, zone, within));
}

Region stubbornCells(const Level& level, const Report& report) {
    Region cells;
    for (const Finding& finding : findingsOf(level, report))
        if (finding.kind == FindingKind::LastCells || finding.kind == FindingKind::HardCells) cells = united(cells, finding.cells);
    return cells;
}

/// In the order in which they are tried, so that the first handful differ in kind.
std::vector<Dial> suggestionDials(const Level& level, const Report& report, bool wantsEasier) {
    constexpr std::ptrdiff_t kSettingsFirst = 2;
    std::vector<Dial> settings = settingDials(level, limitsForSuggestions(level));
    const auto isDrastic = [](const Dial& dial) { return dial.kind >= Dial::Kind::Colors; };
    const auto later = std::min(std::find_if(settings.begin(), settings.end(), isDrastic),
                                settings.begin() + std::min(kSettingsFirst, std::ssize(settings)));
    std::vector<Dial> dials(settings.begin(), later);
    const Symmetry symmetry = symmetryOf(level.board);
    const bool hasTop = symmetry == Symmetry::LeftRight || symmetry == Symmetry::None;
    if (const Region stubborn = stubbornCells(level, report); wantsEasier && !stubborn.empty())
        addBoardDials(dials, level, Zone::Lowest, stubborn);
    addBoardDials(dials, level, hasTop ? Zone::Lowest : Zone::Innermost);
    dials.push_back(specialsDial(level));
    dials.insert(dials.end(), later, settings.end());
    addBoardDials(dials, level, Zone::Outermost);
    if (hasTop) addBoardDials(dials, level, Zone::Highest);
    std::erase_if(dials, [&](const Dial& dial) { return (wantsEasier ? dial.low : dial.high) == 0; });
    return dials;
}

std::vector<Dial> remedyDials(const Level& level, const Finding& finding) {
    std::vector<Dial> dials;
    const auto addSettings = [&](std::initializer_list<Dial::Kind> kinds) {
        for (Dial& dial : settingDials(level, limitsForSuggestions(level)))
            if (std::find(kinds.begin(), kinds.end(), dial.kind) != kinds.end()) dials.push_back(std::move(dial));
    };
    switch (finding.kind) {
    case FindingKind::Timer: addSettings({Dial::Kind::Timers, Dial::Kind::Quota}); break;
    case FindingKind::DeadEnds:
    case FindingKind::Shuffles:
    case FindingKind::SlowStart:
    case FindingKind::IdleMoves:
        addBoardDials(dials, level, Zone::Highest);
        dials.push_back(specialsDial(level));
        addSettings({Dial::Kind::Colors, Dial::Kind::ColorWeights, Dial::Kind::LinkDeal});
        break;
    case FindingKind::OneGoal: addSettings({Dial::Kind::GoalCount}); [[fallthrough]];
    case FindingKind::LastCells:
    case FindingKind::HardCells:
    case FindingKind::LongTail:
        if (!finding.cells.empty()) addBoardDials(dials, level, Zone::Lowest, finding.cells);
        break;
    default: break;
    }
    std::erase_if(dials, [](const Dial& dial) { return dial.low == 0; });
    return dials;
}

/// A finding about cells is answered if it is about others now.
bool persists(const Finding& finding, const Level& level, const Report& report) {
    const std::vector<Finding> findings = findingsOf(level, report);
    const bool isAboutCells = finding.kind == FindingKind::LastCells || finding.kind == FindingKind::HardCells;
    return std::any_of(findings.begin(), findings.end(), [&](const Finding& now) {
        return now.kind == finding.kind && (!isAboutCells || !common(now.cells, finding.cells).empty());
    });
}

}  // namespace

std::optional<std::vector<Suggestion>> suggest(const Level& level, double target, const AdviceOptions& options,
                                               const SuggestionSink& found) {
    constexpr std::size_t kHandful = 6;
    constexpr std::size_t kMostDials = 16;
    constexpr int kSearchingRuns = 400;
    constexpr double kNearEnough = 0.025;
    const Measured now = measure(level, options, Seeds::Searching, kSuggestionRuns);
    const double gap = std::abs(now.rate() - target);
    // It must close half of the gap, and more of it than luck could.
    const auto isWorthIt = [&](double rate) { return std::abs(rate - target) <= std::max(kNearEnough, std::min(gap / 2, gap - 0.04)); };

    std::vector<Suggestion> all;
    const std::vector<Dial> dials = gap <= kNearEnough ? std::vector<Dial>{} : suggestionDials(level, now.report, now.rate() < target);
    const std::size_t tried = std::min(kMostDials, dials.size());
    for (std::size_t index = 0; index < tried && all.size() < kHandful && !options.isStopped(); ++index) {
        options.tell(std::max(static_cast<double>(index) / static_cast<double>(tried), static_cast<double>(all.size()) / kHandful));
        const Dial& dial = dials[index];
        const Setting setting = nearestSetting(dial, {0, now.rate()}, target, kNearEnough, [&](int value) {
            return measureAgainst(target, dial.turn(level, value), options, Seeds::Searching, kSearchingRuns).rate();
        });
        if (setting.value == 0 || !isWorthIt(setting.rate)) continue;
        Suggestion suggestion = suggestionOf(level, dial, setting.value);
        if (isAmong(all, suggestion)) continue;
        suggestion.rate = measure(suggestion.level, options, Seeds::Confirming, kSuggestionRuns).counted;
        if (options.isStopped() || !isWorthIt(suggestion.rate.rate)) continue;
        if (found) found(suggestion);
        all.push_back(std::move(suggestion));
    }
    if (options.isStopped()) return std::nullopt;
    const auto costOf = [&](const Suggestion& it) { return std::abs(it.rate.rate - target) + it.size / 10; };
    std::stable_sort(all.begin(), all.end(), [&](const Suggestion& a, const Suggestion& b) { return costOf(a) < costOf(b); });
    return all;
}

std::optional<std::vector<Suggestion>> suggestRemedies(const Level& level, const Finding& finding,
                                                       const AdviceOptions& options, const SuggestionSink& found) {
    constexpr std::size_t kRemedies = 3;
    constexpr int kRemedyRuns = 600;
    const std::vector<Dial> dials = remedyDials(level, finding);
    std::vector<Suggestion> all;
    for (std::size_t index = 0; index < dials.size() && all.size() < kRemedies; ++index) {
        options.tell(static_cast<double>(index) / static_cast<double>(dials.size()));
        const Dial& dial = dials[index];
        int last = 0;
        for (const int setting : {(dial.low - 3) / 4, (dial.low - 1) / 2, dial.low}) {
            if (std::exchange(last, setting) == setting) continue;
            Suggestion suggestion = suggestionOf(level, dial, setting);
            const Measured after = measure(suggestion.level, options, Seeds::Confirming, kRemedyRuns);
            if (options.isStopped()) return std::nullopt;
            if (persists(finding, suggestion.level, after.report) || isAmong(all, suggestion)) continue;
            suggestion.rate = after.counted;
            if (found) found(suggestion);
            all.push_back(std::move(suggestion));
            break;
        }
    }
    std::stable_sort(all.begin(), all.end(), [](const Suggestion& a, const Suggestion& b) { return a.size < b.size; });
    return all;
}

}  // namespace mw
