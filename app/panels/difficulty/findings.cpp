#include "app/panels/difficulty/findings.h"

#include "app/panels/difficulty/game_figures.h"

namespace mw {

Findings::Findings(Workspace& workspace, const Playtester& playtester, const Comparer& comparer)
    : workspace_(workspace), playtester_(playtester), comparer_(comparer) {
    connect(&comparer, &Comparer::changed, this, &Findings::follow);
}

const Finding* Findings::find(FindingKind kind) const {
    for (const Finding& finding : all_)
        if (finding.kind == kind) return &finding;
    return nullptr;
}

const Finding* Findings::marked() const {
    const Finding* finding = marked_ ? find(*marked_) : nullptr;
    return finding != nullptr && !finding->cells.empty() ? finding : nullptr;
}

void Findings::mark(std::optional<FindingKind> kind) {
    marked_ = kind;
    emit changed();
}

void Findings::follow() {
    const auto was = std::tuple(level_, all_, commonestLoss_, isFresh_);
    const Figures* figures = playtester_.figures();
    if (std::exchange(document_, workspace_.current()) != workspace_.current() || figures == nullptr) {
        level_.reset();
        all_.clear();
    }
    isFresh_ = figures != nullptr && playtester_.isFresh() && figures->complete();
    if (isFresh_) {
        level_ = figures->level;
        all_ = findingsOf(*level_, figures->report, comparer_.fresh());
        commonestLoss_ = commonestLossText(figures->report);
    }
    if (marked() == nullptr) marked_.reset();
    if (was != std::tie(level_, all_, commonestLoss_, isFresh_)) emit changed();
}

}  // namespace mw
