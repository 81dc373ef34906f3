#pragma once

#include <QMutex>
#include <QUndoStack>
#include <deque>

#include "app/pack/model/batch.h"
#include "app/pack/model/pack_listing.h"

namespace mw {

class OpenPack;
struct PackFile;

enum class Way : std::uint8_t { Forward, Back };

/// Changes one file, or changes it back.
struct FileChange {
    QString path;
    std::function<std::optional<Error>(Way)> run;
    /// The same on any thread, for a level that has no tab. It may be empty.
    std::function<std::optional<Error>(Way, const PackFile&)> runClosed;
    bool isApplied = false;
};

/// Carries out the steps of a pack's history, in order: a small one at once, and a large one in the background.
class PackSteps {
public:
    /// Told how many files were changed, and whether the user stopped the step.
    using Finished = std::function<void(int changed, bool cancelled)>;

    explicit PackSteps(OpenPack& pack) : pack_(pack) {}

    void push(const QString& text, std::vector<FileChange> changes, Finished finished);
    /// Whether a change to an open level, now, is the work of a step.
    bool isChangingLevels() const { return changingLevels_; }
    /// To be called when a tab opens, closes or gets another file.
    void followTabs();
    /// Stops, and forgets the steps that wait.
    void abandon();
    /// What is written before a cancel stays, as an undo step.
    Batch& batch() { return batch_; }

private:
    class Command;
    struct Pass;
    using PassRef = std::shared_ptr<Pass>;
    struct Tabs {
        bool has(const QString& path);

        QMutex mutex;
        QSet<QString> paths;
    };

    void request(const PassRef& pass);
    void start(const PassRef& pass);
    void runHere(Pass& pass, FileChange& change);
    Batch::Task taskFor(const PassRef& pass, FileChange& change);
    void note(Pass& pass, FileChange& change, const std::optional<Error>& error);
    void conclude(Pass& pass, bool cancelled);

    OpenPack& pack_;
    std::shared_ptr<Tabs> tabs_ = std::make_shared<Tabs>();
    std::deque<PassRef> waiting_;
    bool changingLevels_ = false;
    Batch batch_;
};

}  // namespace mw
