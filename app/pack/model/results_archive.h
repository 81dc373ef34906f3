#pragma once

#include <QHash>
#include <QStringList>

#include "core/analysis/testers/attempt_book.h"
#include "core/analysis/testers/attempt_judge.h"

namespace mw {

/// The levels that testers' results are matched to.
struct OfferedLevels {
    struct Home {
        QString path;  ///< Empty if the level has no file yet.
        QString title;
    };

    std::string packName;
    std::vector<TestedLevel> levels;
    std::vector<Home> homes;  ///< One for each level.
};

/// What became of the attempts in some results files.
struct Intake {
    struct Remark {
        QString cause;
        QString subject;  ///< A level or a file.
        bool isFailure = false;

        friend bool operator<(const Remark& one, const Remark& other) {
            return std::tie(one.cause, one.subject) < std::tie(other.cause, other.subject);
        }
    };

    int added = 0;
    int updated = 0;
    int known = 0;
    int leftOut = 0;
    bool awaitsSave = false;        ///< Some are of a level that has no file yet.
    std::map<Remark, int> remarks;  ///< With the attempts that each is about.
};

/// The attempts that folders of levels keep. It reads and writes files, and so belongs to a background thread.
class ResultsArchive {
public:
    /// By folder. Those of levels without a file are under the empty one, and in memory only.
    using Books = QHash<QString, std::shared_ptr<const AttemptBook>>;

    const Books& books() const { return books_; }

    /// Reads the folder's kept files again, if there are others now. Gives what cannot be read.
    QStringList refresh(const QString& folder);
    /// Verifies the attempts, and keeps those that are new.
    Intake takeIn(const QStringList& files, const OfferedLevels& offered, const std::function<bool()>& stop);

private:
    void keep(const QString& folder, TesterResults results, Intake& intake);

    Books books_;
    QHash<QString, QStringList> files_;
};

/// The key in Books for a level's path, which may be empty.
QString resultsHomeOf(const QString& levelPath);

}  // namespace mw
