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
    return {dial.say(setting),
            dial.turn(level, setting),
            dial.cells ? dial.cells(setting) : Region{},
            {},
            dial.sizeOf(setting)};
}

/// The same order for mostly the same cells is no other choice.
bool isAmong(const std::vector<Suggestion>& known, const Suggestion& suggestion) {
    const auto verbOf = [](const Suggestion& it) { return it.change.substr(0, it.change.find(' ')); };
    return std::any_of(known.begin(), known.end(), [&](const Suggestion& it) {
        const std::size_t shared = common(it.cells, suggestion.cells).size();
        return it.level == suggestion.level || (verbOf(it) == verbOf(suggestion) &&
                                                4 * shared > 3 * std::max(it.cells.size(), suggestion.cells.size()));
    });
}

/// Unless the pack says otherwise, any move limit near the present one may be offered.
TuneLimits limitsForSuggestions(const Level& level, const AdviceOptions& options) {
    if (options.limits) return *options.limits;
    TuneLimits allowed = tuneLimitsOf(level);
    if (!level.pack || !level.pack->tuneLimits) {
        allowed.leastMoves = level.moves / 2;
        allowed.mostMoves = std::min(limits::kMoves, level.moves * 2);
    }
    return allowed;
}

bool mayOffer(const Level& level, const Level& changed, const AdviceOptions& options) {
    const bool hasRange =
        options.limits && options.limits->mostMoves > 0 && changed.moves > 0 && !linksPairs(level.mode);
    if (hasRange && (changed.moves < options.limits->leastMoves || changed.moves > options.limits->mostMoves))
        return false;
    return options.mayChange(level, changed);
}

void addBoardDials(std::vector<Dial>& dials, const Level& level, const TuneLimits& allowed, Zone zone,
                   const Region& within = {}) {
    for (const Copies& copies : copiesIn(level))
        dials.push_back(hitsDial(level, copies, zone, allowed.mostHits, 1, within));
    for (const Copies& copies : copiesIn(level)) dials.push_back(copiesDial(level, copies, zone, within));
}

Region stubbornCells(const Level& level, const Report& report) {
    Region cells;
    for (const Finding& finding : findingsOf(level, report))
        if (finding.kind == FindingKind::LastCells || finding.kind == FindingKind::HardCells)
            cells = united(cells, finding.cells);
    return cells;
}

/// In the order in which they are tried, so that the first handful differ in kind.
std::vector<Dial> suggestionDials(const Level& level, const Report& report, bool wantsEasier,
                                  const AdviceOptions& options) {
    constexpr std::ptrdiff_t kSettingsFirst = 2;
    const TuneLimits allowed = limitsForSuggestions(level, options);
    std::vector<Dial> settings = settingDials(level, allowed);
    const auto later = std::min(std::find_if(settings.begin(), settings.end(), isDrastic),
                                settings.begin() + std::min(kSettingsFirst, std::ssize(settings)));
    std::vector<Dial> dials(settings.begin(), later);
    const Symmetry symmetry = symmetryOf(level.board);
    const bool hasTop = symmetry == Symmetry::LeftRight || symmetry == Symmetry::None;
    if (const Region stubborn = stubbornCells(level, report); wantsEasier && !stubborn.empty())
        addBoardDials(dials, level, allowed, Zone::Lowest, stubborn);
    addBoardDials(dials, level, allowed, hasTop ? Zone::Lowest : Zone::Innermost);
    dials.push_back(specialsDial(level));
    dials.insert(dials.end(), later, settings.end());
    addBoardDials(dials, level, allowed, Zone::Outermost);
    if (hasTop) addBoardDials(dials, level, allowed, Zone::Highest);
    dials = heldDials(std::move(dials), level, options);
    std::erase_if(dials, [&](const Dial& dial) { return (wantsEasier ? dial.low : dial.high) == 0; });
    return dials;
}

std::vector<Dial> remedyDials(const Level& level, const Finding& finding, const AdviceOptions& options) {
    const TuneLimits allowed = limitsForSuggestions(level, options);
    std::vector<Dial> dials;
    const auto addSettings = [&](std::initializer_list<Dial::Kind> kinds) {
        for (Dial& dial : settingDials(level, allowed))
            if (std::find(kinds.begin(), kinds.end(), dial.kind) != kinds.end()) dials.push_back(std::move(dial));
    };
    switch (finding.kind) {
    case FindingKind::Timer: addSettings({Dial::Kind::Timers, Dial::Kind::Quota}); break;
    case FindingKind::DeadEnds:
    case FindingKind::Shuffles:
    case FindingKind::SlowStart:
    case FindingKind::IdleMoves:
        addBoardDials(dials, level, allowed, Zone::Highest);
        dials.push_back(specialsDial(level));
        addSettings({Dial::Kind::Colors, Dial::Kind::ColorWeights, Dial::Kind::LinkDeal});
        break;
    case FindingKind::OneGoal: addSettings({Dial::Kind::GoalCount}); [[fallthrough]];
    case FindingKind::LastCells:
    case FindingKind::HardCells:
    case FindingKind::LongTail:
        if (!finding.cells.empty()) addBoardDials(dials, level, allowed, Zone::Lowest, finding.cells);
        break;
    default: break;
    }
    dials = heldDials(std::move(dials), level, options);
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

class Suggester {
public:
    Suggester(const Level& level, double target, const AdviceOptions& options, const SuggestionSink& found)
        : level_(level),
          target_(target),
          options_(options),
          found_(found),
          now_(measure(level, options, SeedSet::Searching, kSuggestionRuns)),
          gap_(missOf(now_.rate())) {}

    bool isOnTarget() const { return gap_ <= kNearEnough; }

    std::vector<Suggestion> run() {
        if (isOnTarget()) return {};
        trySingleEdits();
        completeEditsThatFellShort();
        const auto costOf = [&](const Suggestion& it) { return missOf(it.rate.rate) + it.size / 10; };
        std::stable_sort(all_.begin(), all_.end(),
                         [&](const Suggestion& a, const Suggestion& b) { return costOf(a) < costOf(b); });
        return all_;
    }

private:
    static constexpr std::size_t kHandful = 6;
    static constexpr double kNearEnough = 0.025;

    double missOf(double rate) const { return std::abs(rate - target_); }
    /// It must close half of the gap, and more of it than luck could.
    bool isWorthIt(double rate) const { return missOf(rate) <= std::max(kNearEnough, std::min(gap_ / 2, gap_ - 0.04)); }

    Setting search(const Level& from, double rate, const Dial& dial) const {
        constexpr int kSearchingRuns = 400;
        return nearestSetting(dial, {0, rate}, target_, kNearEnough, [&](int value) {
            return measureAgainst(target_, dial.turn(from, value), options_, SeedSet::Searching, kSearchingRuns).rate();
        });
    }

    void confirm(Suggestion suggestion) {
        if (isAmong(all_, suggestion) || !mayOffer(level_, suggestion.level, options_)) return;
        suggestion.rate = measure(suggestion.level, options_, SeedSet::Confirming, kSuggestionRuns).counted;
        if (options_.isStopped() || !isWorthIt(suggestion.rate.rate)) return;
        if (found_) found_(suggestion);
        all_.push_back(std::move(suggestion));
    }

    void trySingleEdits() {
        constexpr std::size_t kMostDials = 16;
        const std::vector<Dial> dials = suggestionDials(level_, now_.report, now_.rate() < target_, options_);
        const std::size_t tried = std::min(kMostDials, dials.size());
        for (std::size_t index = 0; index < tried && all_.size() < kHandful && !options_.isStopped(); ++index) {
            options_.tell(std::max(static_cast<double>(index) / static_cast<double>(tried),
                                   static_cast<double>(all_.size()) / kHandful));
            const Setting setting = search(level_, now_.rate(), dials[index]);
            if (setting.value == 0) continue;
            Suggestion suggestion = suggestionOf(level_, dials[index], setting.value);
            suggestion.rate.rate = setting.rate;
            if (isWorthIt(setting.rate))
                confirm(std::move(suggestion));
            else if (!suggestion.cells.empty() && !isAmong(short_, suggestion))
                short_.push_back(std::move(suggestion));
        }
    }

    /// Far from the target no small edit of the board gets there alone, so the gentlest setting does the rest.
    void completeEditsThatFellShort() {
        constexpr std::size_t kFewest = 5;
        constexpr std::size_t kMostTried = 4;
        const auto isNearer = [&](const Suggestion& a, const Suggestion& b) {
            return missOf(a.rate.rate) < missOf(b.rate.rate);
        };
        std::stable_sort(short_.begin(), short_.end(), isNearer);
        for (std::size_t index = 0; index < std::min(kMostTried, short_.size()) && all_.size() < kFewest; ++index) {
            Suggestion edit = short_[index];
            const std::vector<Dial> dials = settingDials(edit.level, limitsForSuggestions(level_, options_));
            const Setting rest =
                dials.empty() || options_.isStopped() ? Setting{} : search(edit.level, edit.rate.rate, dials.front());
            if (rest.value == 0 || !isWorthIt(rest.rate)) continue;
            std::string more = dials.front().say(rest.value);
            more.front() = static_cast<char>(more.front() - 'A' + 'a');
            confirm({edit.change + ", and " + more,
                     dials.front().turn(edit.level, rest.value),
                     edit.cells,
                     {},
                     edit.size + dials.front().sizeOf(rest.value)});
        }
    }

    const Level& level_;
    double target_;
    const AdviceOptions& options_;
    const SuggestionSink& found_;
    Measured now_;
    double gap_;
    std::vector<Suggestion> all_;
    std::vector<Suggestion> short_;  ///< Edits of the board that help, but not enough.
};

}  // namespace

std::optional<std::vector<Suggestion>> suggest(const Level& level, double target, const AdviceOptions& options,
                                               const SuggestionSink& found, const std::function<void()>& onTarget) {
    Suggester suggester(level, target, options, found);
    if (onTarget && suggester.isOnTarget() && !options.isStopped()) onTarget();
    std::vector<Suggestion> all = suggester.run();
    return options.isStopped() ? std::nullopt : std::optional(std::move(all));
}

bool hasRemedies(const Level& level, const Finding& finding) {
    return !remedyDials(level, finding, {}).empty();
}

std::optional<std::vector<Suggestion>> suggestRemedies(const Level& level, const Finding& finding,
                                                       const AdviceOptions& options, const SuggestionSink& found) {
    constexpr std::size_t kRemedies = 3;
    constexpr int kRemedyRuns = 600;
    const std::vector<Dial> dials = remedyDials(level, finding, options);
    std::vector<Suggestion> all;
    for (std::size_t index = 0; index < dials.size() && all.size() < kRemedies; ++index) {
        options.tell(static_cast<double>(index) / static_cast<double>(dials.size()));
        const Dial& dial = dials[index];
        int last = 0;
        for (const int setting : {(dial.low - 3) / 4, (dial.low - 1) / 2, dial.low}) {
            if (std::exchange(last, setting) == setting) continue;
            Suggestion suggestion = suggestionOf(level, dial, setting);
            if (!options.mayChange(level, suggestion.level)) continue;
            const Measured after = measure(suggestion.level, options, SeedSet::Confirming, kRemedyRuns);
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
