#include "app/pack/model/pack_steps.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include "app/io/level_places.h"
#include "app/pack/model/open_pack.h"
#include "app/render/tr.h"

namespace mw {

/// One doing, undoing or redoing of a step. It may outlive the step's place in the history.
struct PackSteps::Pass {
    QString text;
    std::shared_ptr<std::vector<FileChange>> changes;
    Way way = Way::Forward;
    bool isFirst = false;
    Finished finished;
    int changed = 0;
    QStringList causes;
    bool isOver = false;
};

class PackSteps::Command : public QUndoCommand {
public:
    Command(PackSteps& steps, PassRef first)
        : QUndoCommand(first->text), steps_(steps), changes_(first->changes), first_(std::move(first)) {}

    void redo() override { run(first_ ? std::exchange(first_, nullptr) : again(Way::Forward)); }
    void undo() override { run(again(Way::Back)); }

private:
    PassRef again(Way way) const { return std::make_shared<Pass>(Pass{text(), changes_, way}); }

    void run(const PassRef& pass) {
        steps_.request(pass);
        setObsolete(pass->isOver && pass->changed == 0 && !pass->causes.isEmpty());
    }

    PackSteps& steps_;
    std::shared_ptr<std::vector<FileChange>> changes_;
    PassRef first_;
};

bool PackSteps::Tabs::has(const QString& path) {
    const QMutexLocker lock(&mutex);
    return paths.contains(path);
}

void PackSteps::followTabs() {
    QSet<QString> paths;
    for (const auto& document : pack_.workspace().documents()) paths << pack_.pathOf(document.get());
    const QMutexLocker lock(&tabs_->mutex);
    tabs_->paths = std::move(paths);
}

void PackSteps::abandon() {
    waiting_.clear();
    batch_.abandon();
}

void PackSteps::push(const QString& text, std::vector<FileChange> changes, Finished finished) {
    const auto pass = std::make_shared<Pass>(
        Pass{text, std::make_shared<std::vector<FileChange>>(std::move(changes)), Way::Forward, true});
    pass->isOver = pass->changes->empty();
    if (!pass->isOver) pack_.history().push(new Command(*this, pass));
    // Not from within the push, since a dialog would let the user at the history in the middle of it.
    if (!pass->isOver)
        pass->finished = std::move(finished);
    else if (finished)
        finished(pass->changed, false);
}

void PackSteps::request(const PassRef& pass) {
    pack_.markFresh();
    // New files are in nobody's way, and whoever adds them needs them at once.
    const auto isNewFile = [](const FileChange& it) {
        return !it.runClosed && !QFileInfo::exists(fileOfLevel(it.path));
    };
    const bool isBusy = batch_.isRunning() || !waiting_.empty();
    if (isBusy && !(pass->isFirst && std::all_of(pass->changes->begin(), pass->changes->end(), isNewFile)))
        waiting_.push_back(pass);
    else
        start(pass);
}

void PackSteps::start(const PassRef& pass) {
    constexpr std::size_t kFilesAtOnce = 16;
    followTabs();
    std::vector<FileChange*> here;
    std::vector<FileChange*> closed;
    for (FileChange& change : *pass->changes)
        if (change.isApplied == (pass->way == Way::Back))
            (change.runClosed && !tabs_->has(change.path) ? closed : here).push_back(&change);
    if (closed.size() <= kFilesAtOnce) {
        here.insert(here.end(), closed.begin(), closed.end());
        closed.clear();
    }

    // A change may build on those before it.
    if (pass->way == Way::Back) std::reverse(here.begin(), here.end());
    const bool wasEditing = pack_.workspace().current() != nullptr;
    const int place = pack_.indexOf(pack_.pathOf(pack_.workspace().current()));
    for (FileChange* change : here) runHere(*pass, *change);
    if (closed.empty()) {
        {
            const QScopedValueRollback guard(changingLevels_, true);
            // New settings have every level read again.
            if (!here.empty() && pass->changes->back().path == packFilePath(pack_.folder()))
                pack_.refreshSoon();
            else
                pack_.refresh();
            if (wasEditing && pack_.workspace().current() == nullptr) pack_.browseNear(place);
        }
        return conclude(*pass, false);
    }
    pack_.reading().abandon();   // It might hand over a file as it was before this step.
    pack_.editsSettle_.start();  // The open levels are done, and are listed so at once.
    std::vector<Batch::Task> tasks;
    tasks.reserve(closed.size());
    for (FileChange* change : closed) tasks.push_back(taskFor(pass, *change));
    const QString title = pass->way == Way::Back ? Tr::tr("Undoing") : Tr::tr("Changing");
    batch_.start(title, std::move(tasks), [this, pass](bool cancelled) {
        pack_.refresh();
        conclude(*pass, cancelled);
        while (!batch_.isRunning() && !waiting_.empty()) {
            const PassRef next = std::move(waiting_.front());
            waiting_.pop_front();
            start(next);
        }
    });
}

void PackSteps::runHere(Pass& pass, FileChange& change) {
    const QScopedValueRollback guard(changingLevels_, true);
    note(pass, change, change.run(pass.way));
}

Batch::Task PackSteps::taskFor(const PassRef& pass, FileChange& change) {
    return [this, pass, &change, tabs = tabs_, settings = pack_.file()](const Batch::Stop&) -> Batch::Delivery {
        // It has been opened meanwhile, and may have edits that the change must join.
        if (tabs->has(change.path)) return [this, pass, &change] { runHere(*pass, change); };
        const std::optional<Error> error = change.runClosed(pass->way, settings);
        return [this, pass, &change, settings, error, reading = PackListing::read(change.path, settings)] {
            note(*pass, change, error);
            if (settings.readsLike(pack_.file())) pack_.listing_.take(reading);
        };
    };
}

void PackSteps::note(Pass& pass, FileChange& change, const std::optional<Error>& error) {
    pack_.listing_.distrust(change.path);
    if (error) {
        pass.causes << QString::fromStdString(error->message);
        return;
    }
    change.isApplied = pass.way == Way::Forward;
    ++pass.changed;
}

void PackSteps::conclude(Pass& pass, bool cancelled) {
    pass.isOver = true;
    // Redo must not do what the user has stopped.
    if (pass.isFirst && cancelled) std::erase_if(*pass.changes, [](const FileChange& it) { return !it.isApplied; });
    if (!pass.causes.isEmpty())
        QTimer::singleShot(0, &pack_,
                           [&pack = pack_, step = pass.text, causes = pass.causes] { emit pack.failed(step, causes); });
    if (pass.finished) pass.finished(pass.changed, cancelled);
    if (pass.isFirst || (pass.changed == 0 && !cancelled)) return;
    const QString whole = pass.way == Way::Back ? Tr::tr("Undone in the pack: %1") : Tr::tr("Redone in the pack: %1");
    const QString part = pass.way == Way::Back ? Tr::tr("Partly undone: %1. Redo and then Undo takes all of it back.")
                                               : Tr::tr("Partly redone: %1. Undo and then Redo brings all of it back.");
    emit pack_.workspace().notice((cancelled ? part : whole).arg(pass.text));
}

}  // namespace mw
