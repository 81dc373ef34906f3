#pragma once

#include "app/panels/advice/change_picture.h"
#include "app/panels/difficulty/searches.h"
#include "core/advice/retune.h"
#include "core/advice/suggest.h"

namespace mw {

/// The Difficulty panel's bot and skill, and the level's seed.
AdviceOptions adviceOptionsFor(const Playtester& playtester, const Level& level);

/// "Lower the moves from 25 to 20. Take one hit off the 4 lowest crate cells."
QString changesText(const Retuning& tuning);

struct Offer {
    Suggestion suggestion;
    ChangePicture picture;
};

/// Tries edits on the current level, as one of the Searches. What it offers goes with any edit.
class Adviser : public QObject {
    Q_OBJECT

public:
    static constexpr int kPictureSide = 52;

    Adviser(Workspace& workspace, const Playtester& playtester, Searches& searches);

    /// Those last set, for as long as the pack's are the same. Else the pack's.
    TuneLimits limitsFor(const Level& level) const;
    /// Tuning and suggestions keep to these from now on.
    void setLimits(const Level& level, const TuneLimits& allowed);
    /// One undo step, which also makes the wished rate the level's target.
    void tune(Document& document);

    /// Edits that bring the level to the wished rate.
    void suggest(Document& document);
    void remedy(Document& document, const Finding& finding);
    /// What the offers are for.
    const QString& title() const { return title_; }
    /// In the order of their arrival, so that none moves from under the pointer.
    const std::vector<Offer>& offers() const { return offers_; }
    void dismiss();

    /// The offer that the board shows, or null.
    const Suggestion* pointed() const { return pointed_ ? &offers_[*pointed_].suggestion : nullptr; }
    void point(std::optional<std::size_t> index);
    /// One undo step.
    void apply(std::size_t index);

signals:
    void changed();
    void pointedElsewhere();

private:
    /// Returns what to say if it offered nothing.
    using Search = std::function<Searches::Outcome(const Level&, const AdviceOptions&, const SuggestionSink&)>;

    void gather(Document& document, const QString& title, Search search);
    void forget();

    Workspace& workspace_;
    const Playtester& playtester_;
    Searches& searches_;
    std::optional<std::pair<TuneLimits, TuneLimits>> lastLimits_;  ///< The pack's, and those chosen instead.
    QString title_;
    QString doing_;
    std::optional<int> target_;
    std::vector<Offer> offers_;
    std::optional<std::size_t> pointed_;
    quint64 revision_ = 0;
};

}  // namespace mw
