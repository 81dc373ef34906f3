#pragma once

#include <QImage>

#include "app/jobs/job.h"
#include "core/advice/draft/drafts.h"

namespace mw {

/// What new levels learn from.
struct DraftSource {
    std::vector<Level> models;
    std::vector<Level> others;  ///< Further levels that no draft may resemble.
    QString folder;             ///< Of their pictures.
    QString path;               ///< Of one level in the folder that the drafts go to, for its format. May be empty.
};

/// One place in the gallery.
struct DraftSlot {
    enum class State : std::uint8_t { Waiting, Ready, Missed, Cancelled, Taken };

    double target = 0;
    State state = State::Waiting;
    bool isKept = false;
    std::shared_ptr<const Draft> draft;  ///< Null unless it is Ready or Taken.
    QImage picture;
    /// The bot whose rate the draft has, if it played as it does for a pack's overview.
    std::optional<BotKind> measuredBy;
};

/// The drafts of a gallery, which arrive one by one. It outlives the gallery's window, so that leaving that to edit one
/// draft loses none of the others.
class Drafting : public QObject {
    Q_OBJECT

public:
    static constexpr int kPictureSide = 180;

    /// The drafts that there are stay.
    void learnFrom(DraftSource source, AdviceOptions options);
    const DraftSource& source() const { return *source_; }
    /// The last that was asked for.
    const std::optional<DraftBrief>& brief() const { return brief_; }
    void clear();

    /// A draft for each of the brief's targets, apart from the places whose draft is kept.
    void draftAll(const DraftBrief& brief);
    /// Another for this place's target, unlike the one it had. The brief's own targets do not count.
    void reroll(std::size_t place, const DraftBrief& brief);
    void cancel();

    const std::vector<DraftSlot>& places() const { return places_; }
    int countOf(DraftSlot::State state) const;
    void keep(std::size_t place, bool kept);
    std::vector<std::size_t> kept() const;
    /// Notes that these have become levels.
    void markTaken(const std::vector<std::size_t>& places);

signals:
    void changed();

private:
    void start();
    void endWaiting(DraftSlot::State state);

    std::shared_ptr<const DraftSource> source_;
    AdviceOptions options_;
    std::optional<DraftBrief> brief_;
    std::vector<DraftSlot> places_;
    std::vector<Level> rerolled_;
    std::uint64_t rounds_ = 0;
    Job job_;
};

}  // namespace mw
