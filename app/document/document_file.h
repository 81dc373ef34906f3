#pragma once

#include <QStringList>
#include <memory>
#include <optional>

#include "core/formats/level_json.h"

namespace mw {

class Document;
class FileWatcher;
struct GameSource;
struct LevelSides;
struct LevelVersion;
struct Profile;

/// The version of a level that it is being compared with.
struct Baseline {
    enum class Kind : std::uint8_t {
        Saved,   ///< It follows each save.
        Reload,  ///< The level before its file changed. It lasts until the next edit.
        Side,    ///< Of a merge conflict. It lasts as long as that.
        Other,
    };

    Kind kind = Kind::Other;
    QString name;  ///< "the last commit"
    std::shared_ptr<const Level> level;
    QString folder;  ///< Of its pictures.
};

/// A document's tie to the disk: where it is saved, and what happened to that file since.
class DocumentFile {
public:
    explicit DocumentFile(Document& document);
    DocumentFile(const DocumentFile&) = delete;
    DocumentFile& operator=(const DocumentFile&) = delete;
    ~DocumentFile();

    /// Empty until an untitled or imported level is saved.
    const QString& path() const { return path_; }
    /// The path, or else the file that it was imported from.
    const QString& source() const { return source_; }
    QString folder() const;
    /// Null unless it is saved in a game's own file.
    std::shared_ptr<const Profile> profile() const;

    /// Notes that the document's level was read from `path`.
    void attach(const QString& path, const LoadedLevel& loaded);
    /// A failure leaves the file and the document as they were.
    std::optional<Error> saveAs(const QString& path);
    /// Takes the file's level, as an undo step.
    void reload();

    /// Whether the file changed from outside while the document had edits, and nobody has chosen between them.
    bool inConflict() const { return conflict_; }
    void checkDisk();
    /// Follows a change on disk that could not be read when it came.
    void retryReading();
    void keepEdits();
    /// Names the file's bytes that the edits began from, or that the user chose to replace.
    const QByteArray& version() const { return version_; }
    /// Notes that the edits began from other bytes than the file has now, which is a conflict.
    void setEarlierVersion(const QByteArray& version);

    /// Notes that the document's level is our side of a file with git's conflict markers.
    void attachSides(const QString& path, LevelSides sides);
    /// Null unless the file has such markers. It cannot be saved there until a side is chosen.
    const std::shared_ptr<const LevelSides>& sides() const { return sides_; }
    /// Takes one of the sides, or their merge, as an undo step.
    void chooseSide(const LevelVersion& side);
    /// Null until then.
    const LevelVersion* chosenSide() const { return chosen_.get(); }

    const std::optional<Baseline>& baseline() const { return baseline_; }
    void compareWith(std::optional<Baseline> baseline);

    /// Where it was last exported for a game, if it has been.
    const QString& exportPath() const { return exportPath_; }
    void setExportPath(const QString& path) { exportPath_ = path; }

    bool hasComments() const { return comments_; }
    /// What the reader assumed or dropped, or why the file could not be reloaded.
    const QStringList& notes() const { return notes_; }
    void setNotes(QStringList notes);

private:
    void watch(const QString& path);
    void changedOnDisk();
    void forgetSides();
    std::optional<Error> write(const Level& level, const QString& place) const;

    Document& document_;
    QString path_;
    QString source_;
    QString exportPath_;
    QByteArray version_;
    QStringList notes_;
    bool comments_ = false;
    bool conflict_ = false;
    std::unique_ptr<GameSource> game_;  ///< As it last was, for when the file is gone or broken.
    std::unique_ptr<FileWatcher> watcher_;
    std::shared_ptr<const LevelSides> sides_;
    std::unique_ptr<LevelVersion> chosen_;
    std::optional<Baseline> baseline_;
    std::shared_ptr<const Level> orphan_;  ///< The saved level, while its file is missing or unreadable.
};

}  // namespace mw
