#include "app/panels/advice/adviser.h"

#include "app/io/held_edits.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/finding_words.h"
#include "app/render/tr.h"

namespace mw {
namespace {

/// An element's name has `_` for a space.
std::string inPlainWords(std::string change) {
    std::replace(change.begin(), change.end(), '_', ' ');
    return change;
}

AdviceOptions watchedBy(AdviceOptions options, const Job::Run& run, const Searches::Progress& progress) {
    options.stop = run.stop();
    options.progress = progress;
    return options;
}

}  // namespace

AdviceOptions adviceOptionsFor(const Playtester& playtester, const Level& level) {
    return {.bot = playtester.bot(), .skill = playtester.skill(), .seed = level.seed};
}

QString changesText(const Retuning& tuning) {
    QStringList sentences;
    for (const std::string& change : tuning.changes) sentences << QString::fromStdString(inPlainWords(change)) + '.';
    return sentences.isEmpty() ? Tr::tr("Nothing was changed.") : sentences.join(' ');
}

Adviser::Adviser(Workspace& workspace, const Playtester& playtester, Searches& searches)
    : workspace_(workspace), playtester_(playtester), searches_(searches) {
    connect(&workspace, &Workspace::changed, this, [this] {
        if (workspace_.current() == nullptr || workspace_.current()->revision() != revision_) forget();
    });
}

TuneLimits Adviser::limitsFor(const Level& level) const {
    const TuneLimits usual = tuneLimitsOf(level);
    return lastLimits_ && lastLimits_->first == usual ? lastLimits_->second : usual;
}

void Adviser::setLimits(const Level& level, const TuneLimits& allowed) {
    lastLimits_.emplace(tuneLimitsOf(level), allowed);
}

void Adviser::tune(Document& document) {
    const int percent = searches_.wishes().percent;
    const auto work = [&document, level = document.sharedLevel(), path = document.file().path(),
                       allowed = limitsFor(document.level()), percent,
                       options = adviceOptionsFor(playtester_, document.level())](
                          const Job::Run& run, const Searches::Progress& progress) -> Searches::Ending {
        std::optional<Retuning> found =
            tuneWithin(*level, allowed, percent / 100.0, watchedBy(keptToFile(options, path), run, progress));
        if (!found) return {};
        found->level.targetWinRate = percent;
        return [&document, tuning = *found, percent] {
            document.edit(Tr::tr("Tune to %1%").arg(percent), tuning.level);
            const QString result = (tuning.confirmation.counted.isPredicted
                                        ? Tr::tr("%1 Players are predicted to win %2, from %3 new games.")
                                        : Tr::tr("%1 The bot wins %2 of %3 new games."))
                                       .arg(changesText(tuning), percentText(tuning.confirmation.rate()),
                                            numberText(tuning.confirmation.report.runs));
            return Searches::Outcome{
                tuning.reached,
                tuning.reached
                    ? result
                    : Tr::tr("%1% is beyond these limits, and this is the nearest. %2").arg(percent).arg(result)};
        };
    };
    searches_.start(document, Tr::tr("Tuning to %1% within limits…").arg(percent), work);
}

void Adviser::suggest(Document& document) {
    const int percent = searches_.wishes().percent;
    std::optional<TuneLimits> chosen = limitsFor(document.level());
    if (chosen == tuneLimitsOf(document.level())) chosen.reset();
    gather(
        document, (chosen ? Tr::tr("Ways to %1% within your limits") : Tr::tr("Ways to %1%")).arg(percent),
        [percent, chosen](const Level& level, AdviceOptions options, const SuggestionSink& found) {
            options.limits = chosen;
            bool isOnTarget = false;
            mw::suggest(level, percent / 100.0, options, found, [&isOnTarget] { isOnTarget = true; });
            const QString text =
                isOnTarget
                    ? Tr::tr("This level is already close to %1%, and needs no edit.")
                    : Tr::tr("No single small edit brings this level nearer to %1%. If it is far off, tune it first.");
            return Searches::Outcome{isOnTarget, text.arg(percent)};
        });
    target_ = percent;
}

void Adviser::remedy(Document& document, const Finding& finding) {
    gather(document, Tr::tr("Remedies: %1").arg(findingName(finding.kind)),
           [finding](const Level& level, const AdviceOptions& options, const SuggestionSink& found) {
               suggestRemedies(level, finding, options, found);
               return Searches::Outcome{false, Tr::tr("No single small edit makes this finding go away.")};
           });
    target_.reset();
}

void Adviser::gather(Document& document, const QString& title, Search search) {
    document.stopPlay();
    forget();
    title_ = title;
    doing_ = Tr::tr("Trying edits…");
    revision_ = document.revision();
    const auto work = [this, level = document.sharedLevel(), path = document.file().path(),
                       folder = document.file().folder(), options = adviceOptionsFor(playtester_, document.level()),
                       look = std::move(search)](const Job::Run& run,
                                                 const Searches::Progress& progress) -> Searches::Ending {
        const Searches::Outcome ifNone =
            look(*level, watchedBy(keptToFile(options, path), run, progress), [&](const Suggestion& found) {
                constexpr int kOversampling = 4;
                Offer offer{found, changePicture(*level, found, folder, kOversampling * kPictureSide)};
                offer.suggestion.change = inPlainWords(found.change);
                run.post([this, offer] {
                    offers_.push_back(offer);
                    emit changed();
                });
            });
        return [this, ifNone] { return offers_.empty() ? ifNone : Searches::Outcome{}; };
    };
    searches_.start(document, doing_, work);
}

void Adviser::dismiss() {
    if (searches_.message() == doing_) searches_.cancel();
    forget();
}

void Adviser::forget() {
    if (offers_.empty()) return;
    point(std::nullopt);
    offers_.clear();
    emit changed();
}

void Adviser::point(std::optional<std::size_t> index) {
    if (index && *index >= offers_.size()) return;
    if (std::exchange(pointed_, index) != index) emit pointedElsewhere();
}

void Adviser::apply(std::size_t index) {
    Suggestion chosen = offers_[index].suggestion;
    if (target_) chosen.level.targetWinRate = target_;
    dismiss();
    const QString change = QString::fromStdString(chosen.change);
    workspace_.current()->edit(change, std::move(chosen.level));
    emit workspace_.notice(Tr::tr("%1: %2.").arg(change, percentText(chosen.rate.rate)));
}

}  // namespace mw
