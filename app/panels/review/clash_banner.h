#pragma once

#include <span>

#include "app/document/workspace.h"
#include "app/io/file_merge.h"
#include "app/panels/review/review_strip.h"

class QLabel;
class QPushButton;

namespace mw {

/// Names what clashed when the merge driver joined the current level, until the file is added in git.
class ClashBanner : public ReviewStrip {
    Q_OBJECT

public:
    explicit ClashBanner(Workspace& workspace);

    /// Empty while it is hidden.
    std::span<const MergeConflict> conflicts() const;

signals:
    void changed();

private:
    void follow();
    void askGit();
    void display();
    void choose(Level LevelClashes::*side, Level LevelClashes::*other);

    Workspace& workspace_;
    QLabel* text_;
    QPushButton* ours_;
    QPushButton* theirs_;
    QString path_;
    QByteArray version_;
    std::shared_ptr<const LevelClashes> clashes_;
    Job job_;
};

/// `Pieces at 3,2: was a random tile, ours crate, theirs a hole`
QString clashWords(MergeConflict conflict);

}  // namespace mw
