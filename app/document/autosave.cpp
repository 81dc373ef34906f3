#include "app/document/autosave.h"

#include <algorithm>

#include "app/render/tr.h"
#include "core/model/pack.h"

namespace mw {
namespace {

constexpr int kRecoveryDelay = 1'000;  // Milliseconds.

QString recoveryKey(const Document* document) {
    return QString::number(reinterpret_cast<quintptr>(document), 16);
}

/// A recovery copy holds what its level takes from the pack. Kept, that would no longer follow the pack.
Level backInPack(const Level& copy, const Level& saved) {
    Level level = movedToPack(copy, saved.pack);
    if (!saved.pack) return level;
    const auto has = [](const auto& list, const auto& item) {
        return std::find(list.begin(), list.end(), item) != list.end();
    };
    std::erase_if(level.elements,
                  [&](const Element& it) { return has(saved.pack->elements, it) && !has(saved.elements, it); });
    std::erase_if(level.names, [&](const GameName& it) { return has(saved.pack->names, it) && !has(saved.names, it); });
    return level;
}

bool changedSince(const RecoveredLevel& orphan, const DocumentFile& file) {
    return orphan.version.isEmpty() ? QFileInfo(file.path()).lastModified() > orphan.edited
                                    : orphan.version != file.version();
}

}  // namespace

Autosave::Autosave(Workspace& workspace, const QString& folder) : workspace_(workspace), store_(folder) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (!flush()) timer_.start(kRecoveryDelay);
    });
    const auto forget = [this](const Document* document) {
        if (written_.remove(document)) store_.remove(recoveryKey(document));
    };
    connect(&workspace, &Workspace::aboutToClose, this, forget);
    connect(&workspace, &Workspace::documentChanged, this, [this, forget](const Document* document, Aspects what) {
        if (!what.testFlag(Aspect::File)) return;
        if (!document->isModified())
            forget(document);
        else if (!timer_.isActive())  // Not restarted, or steady painting would put it off for ever.
            timer_.start(kRecoveryDelay);
    });
}

bool Autosave::flush() {
    std::optional<Error> failure;
    for (const auto& open : workspace_.documents()) {
        const Document* document = open.get();
        if (!document->isModified() || written_.value(document) == document->revision()) continue;
        if (auto error = store_.write(recoveryKey(document), document->level(), document->file().path(),
                                      document->file().version()))
            failure = std::move(error);
        else
            written_[document] = document->revision();
    }
    if (failure && !failing_)
        emit workspace_.notice(
            Tr::tr("No recovery copy can be kept: %1").arg(QString::fromStdString(failure->message)));
    failing_ = failure.has_value();
    return !failing_;
}

void Autosave::recover(const RecoveredLevel& orphan) {
    const Result<Document*> saved = orphan.path.isEmpty() ? Error{} : workspace_.open(orphan.path);
    if (saved && !(*saved)->isModified()) {
        Document& document = **saved;
        document.file().checkDisk();
        document.edit(Tr::tr("Recover unsaved work"), backInPack(orphan.level, document.level()));
        if (document.isModified() && !document.file().path().isEmpty() && changedSince(orphan, document.file()))
            // Never empty, or the next copy would pass for one of release 1.0.
            document.file().setEarlierVersion(orphan.version.isEmpty() ? QByteArray("unknown") : orphan.version);
    } else {
        workspace_.add(orphan.level).history().resetClean();
    }
    // The old copy goes only once there is a new one.
    if (flush()) RecoveryStore::discard(orphan);
}

}  // namespace mw
