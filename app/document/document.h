#pragma once

#include <QUndoStack>
#include <memory>

#include "app/document/aspect.h"
#include "app/document/document_file.h"
#include "app/document/play_session.h"
#include "app/jobs/job.h"
#include "app/render/skin.h"
#include "core/edit/block.h"

namespace mw {

/// How a level is looked at. None of it is saved or undone.
struct DocumentView {
    LayerSet hidden;
    LayerSet locked;
    Cell cursor;                         ///< Where the keyboard paints: the cell last clicked or moved to.
    int wave = 0;                        ///< The one being painted.
    std::optional<Strike::Who> fighter;  ///< The hero, or the enemy of that wave, whose form is open.
    qreal zoom = 1;                      ///< 1 fits the canvas.
    QPointF pan;

    LayerSet visible() const { return LayerSet::all().except(hidden); }
    LayerSet editable() const { return visible().except(locked); }

    friend bool operator==(const DocumentView&, const DocumentView&) = default;
};

/// One open level, with its undo history, its selection, its live analysis and its preview.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Level level);
    ~Document() override;

    const Level& level() const { return *level_; }
    /// The same value, which never changes, for a background job to hold.
    std::shared_ptr<const Level> sharedLevel() const { return level_; }
    /// Differs for each state of each document.
    quint64 revision() const { return revision_; }
    Skin skin() const { return Skin(*level_, file_.folder()); }
    /// A part of the level, whose pictures are found from any other.
    Block blockOf(const Region& region) const;
    QString title() const;
    DocumentFile& file() { return file_; }
    const DocumentFile& file() const { return file_; }

    /// One undo step, unless nothing changes. Edits in a row with the same `mergeKey` are one step. It ends a preview.
    void edit(const QString& text, Level after, const QString& mergeKey = {});
    /// The same, for an edit that takes the selection along.
    void editAndSelect(const QString& text, Level after, Region selection);

    /// Changes the level and every state in its history alike, as when its pack changes. It is no undo step.
    void rewriteHistory(const std::function<Level(const Level&)>& change);

    /// A gesture shows each state as it comes, and is one undo step when it ends.
    void beginGesture(const QString& text);
    void updateGesture(Level level);
    void endGesture();
    void cancelGesture();
    bool inGesture() const { return gesture_.has_value(); }
    const Level& levelBeforeGesture() const { return gesture_ ? *gesture_->before.level : *level_; }

    QUndoStack& history() { return history_; }
    const QUndoStack& history() const { return history_; }
    bool isModified() const { return !history_.isClean() || (gesture_ && gesture_->before.level != level_); }

    const Region& selection() const { return selection_; }
    /// It grows to hold all of each large element that it touches, unless that is locked or hidden.
    void select(Region region);

    const DocumentView& view() const { return view_; }
    void changeView(const std::function<void(DocumentView&)>& change);

    /// The level's own deal and highlights. While a slow one is under way, this is the one before, without highlights.
    const Analysis& analysis() const { return analysis_; }
    bool isAnalyzed() const { return analyzed_; }

    /// Null unless the level is being previewed.
    PlaySession* play() const { return play_.get(); }
    /// Puts a game on the timeline, at its deal. For `start`, see Level::start.
    PlaySession& startPlay(std::uint64_t seed, const std::vector<Move>& moves = {},
                           const std::vector<Special>& start = {});
    void stopPlay();

signals:
    void changed(mw::Aspects what);

private:
    class Command;
    struct State {
        std::shared_ptr<const Level> level;
        Region selection;
    };
    struct Gesture {
        QString text;
        State before;
    };

    void restore(const State& state);
    void keepViewInRange();
    void reanalyze();

    std::shared_ptr<const Level> level_;
    quint64 revision_ = 0;
    Region selection_;
    DocumentView view_;
    std::optional<Gesture> gesture_;
    Analysis analysis_;
    bool analyzed_ = false;
    QUndoStack history_;
    DocumentFile file_{*this};
    std::unique_ptr<PlaySession> play_;
    Job analysisJob_;
};

}  // namespace mw
