#pragma once

#include <QDateTime>
#include <QHash>
#include <QSet>
#include <memory>

#include "app/io/pack_files.h"
#include "app/pack/model/stored_level.h"

namespace mw {

/// A file's time and size, with those of what is kept beside it.
using FileStamp = std::pair<qint64, qint64>;

/// One file of an open pack.
struct PackLevel {
    QString path;
    std::shared_ptr<const StoredLevel> saved;  ///< Null if the file cannot be read.
    std::shared_ptr<const StoredLevel> level;  ///< As its tab has it, or else `saved`.
    std::shared_ptr<const Level> tab;          ///< Null unless it is open.
    QString fault;                             ///< Why the file cannot be read.
    bool unsaved = false;
    bool hasComments = false;
    quint64 revision = 0;  ///< Differs for each state of each level.
    FileStamp stamp;       ///< Of the file that `saved` was read from.
    std::string sortKey;
    std::string fingerprint;

    QString fileName() const { return path.mid(path.lastIndexOf('/') + 1); }
    QString title() const;
};

/// What a pack's folder holds, in the pack's order. It reads only the files that have changed.
class PackListing {
public:
    PackListing() = default;
    explicit PackListing(QString folder) : folder_(std::move(folder)) {}

    const QString& folder() const { return folder_; }
    const std::vector<PackLevel>& levels() const { return levels_; }
    /// -1 if no level has this path.
    int indexOf(const QString& path) const { return places_.value(path, -1); }

    /// These return whether anything changed.
    bool readFiles(const PackFile& pack);
    /// Shows each open level as its tab has it, with whether it has unsaved edits.
    bool showOpen(const QHash<QString, std::pair<std::shared_ptr<const Level>, bool>>& open);

    /// Safe on any thread. It has no path if the file is no level.
    static PackLevel read(const QString& path, const PackFile& pack);
    /// Saves `readFiles` the reading of a level that is already listed. It finds its new place only then.
    void take(PackLevel reading);

    /// The files that `readFiles` would have to read now.
    QStringList unread(const PackFile& pack) const;
    /// Saves `readFiles` the reading of a file that `unread` has named. The list does not change until then.
    void keepAhead(const QString& path, PackLevel reading) { ahead_[path] = std::move(reading); }

    /// Has a file read again, since two writes within a tick of the disk's clock look like one.
    void distrust(const QString& path) {
        stamps_.remove(path);
        ahead_.remove(path);
    }
    void distrustAll() {
        stamps_.clear();
        ahead_.clear();
    }

private:
    void sort();

    QString folder_;
    std::vector<PackLevel> levels_;
    QHash<QString, int> places_;
    QHash<QString, FileStamp> stamps_;  ///< Of each file, levels or not.
    QHash<QString, PackLevel> ahead_;
    bool hasTaken_ = false;
};

}  // namespace mw
