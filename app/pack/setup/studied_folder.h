#pragma once

#include <QStringList>

#include "core/formats/guess/guess.h"

namespace mw {

/// A game's files, and what they seem to be.
struct StudiedFolder {
    QString path;
    QStringList files;  ///< All of one extension. Those that were picked come first.
    /// The bytes of the first files, and none for one that cannot be read.
    std::shared_ptr<const std::vector<std::string>> examples;
    Guesses guesses;
    QString remark;  ///< Where the profile came from, unless it was guessed.
    QString loss;    ///< What writing a profile would take from the one that is there.
};

/// The files of the folder's commonest kind of text, in natural order.
QStringList likelyLevelFiles(const QString& folder);

/// `picked` is a folder, or some files of one. It starts from the folder's profile or a kit's, if there is one. Slow.
Result<StudiedFolder> studyGameFolder(const QStringList& picked);

/// What became of all files when they were read and written again, in memory.
struct FolderCheck {
    int same = 0;
    int levels = 0;
    std::vector<std::pair<QString, QString>> faults;  ///< The file's name, and why.
    std::vector<CountedCode> codes;                   ///< Of the cells.
};
/// `goesOn` is asked before each level, on any thread, with the count of the files before it.
FolderCheck checkGameFolder(const QStringList& files, const Profile& profile, const std::function<bool(int)>& goesOn);

}  // namespace mw
