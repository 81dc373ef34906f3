#pragma once

#include <QFileSystemWatcher>
#include <QPointer>
#include <QTimer>

#include "app/document/workspace.h"
#include "app/pack/model/pack_listing.h"
#include "app/pack/model/pack_steps.h"

namespace mw {

/// The pack that a window has open, if any. It follows the disk and the open levels, and has an undo history of its
/// own. pack_edits.h changes it.
class OpenPack : public QObject {
    Q_OBJECT

public:
    explicit OpenPack(Workspace& workspace);
    ~OpenPack() override;

    /// A failure leaves the pack that was open. A large pack is read in the background, and none is open meanwhile.
    /// `opened` is called once it is, and never if that is cancelled or another pack is asked for.
    std::optional<Error> open(const QString& path, std::function<void()> opened = {});
    /// Waits for the pack that is being opened, if there is one.
    void finishOpening();
    void close();
    bool isOpen() const { return !folder().isEmpty(); }
    /// Canonical, as are the paths of the levels.
    const QString& folder() const { return listing_.folder(); }
    QString title() const;

    const PackFile& file() const { return file_; }
    /// Null unless it is calibrated.
    const Calibration* calibration() const {
        return file_.pack && file_.pack->calibration ? &*file_.pack->calibration : nullptr;
    }
    std::optional<TuneLimits> tuneLimits() const { return file_.pack ? file_.pack->tuneLimits : std::nullopt; }
    /// Why the pack file can no longer be read. `file` is then the last that could.
    const QString& fault() const { return fault_; }
    /// Whether that is a merge conflict between two sides that can be read.
    bool hasSides() const { return !fault_.isEmpty() && hasSides_; }

    const std::vector<PackLevel>& levels() const { return listing_.levels(); }
    int indexOf(const QString& path) const { return listing_.indexOf(path); }
    const PackLevel* find(const QString& path) const;
    /// Empty unless the document is saved in this pack.
    QString pathOf(const Document* document) const;
    /// Null unless the level is open.
    Document* documentOf(const QString& path) const;
    Workspace& workspace() const { return workspace_; }

    /// Opens a level in place of the last one that was only looked at, so that tabs do not pile up.
    std::optional<Error> browse(const QString& path);
    /// Looks at the disk and the open levels now.
    void refresh();
    /// The same, but if many files have to be read, the levels stay as they are listed until `reading` is done.
    void refreshSoon();
    Batch& reading() { return reading_; }

    /// One undo step. A change that fails is reported by `failed`, and the others go ahead.
    void perform(const QString& text, std::vector<FileChange> changes, PackSteps::Finished finished = {});
    /// A step that changes many levels, while it is being done or undone. Later steps wait for it.
    Batch& writing() { return steps_.batch(); }
    QUndoStack& history() { return history_; }

signals:
    /// Another pack is open, or none.
    void replaced();
    void changed();
    void failed(const QString& step, const QStringList& causes);

private:
    friend class PackSteps;

    void browseNear(int place);
    void markFresh();
    bool readPackFile();
    void takePackFile(PackFile file);
    void followFolder(bool mayTakeLong);
    bool readAhead(PackListing& listing, const QString& title, const PackFile& file,
                   std::function<void(bool cancelled)> finished);
    bool followDocuments();
    void documentChanged(Document* document, Aspects what);
    void offerHistory();

    struct Arrival {
        PackListing listing;
        PackFile file;
        std::function<void()> opened;
    };

    Workspace& workspace_;
    std::optional<Arrival> arriving_;
    PackListing listing_;
    PackFile file_;
    QString fault_;
    QPointer<Document> browsed_;
    QUndoStack history_;
    /// While the newest edit is the pack's, its history's index at the last edit of a level.
    std::optional<int> freshFrom_;
    bool hasSides_ = false;
    bool followingPackFile_ = false;
    QFileSystemWatcher watcher_;
    QTimer diskSettles_;
    QTimer editsSettle_;
    Batch reading_;
    PackSteps steps_{*this};
};

}  // namespace mw
