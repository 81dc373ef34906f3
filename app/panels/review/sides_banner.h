#pragma once

#include <span>

#include "app/document/workspace.h"
#include "app/io/file_merge.h"
#include "app/io/level_versions.h"
#include "app/panels/review/review_strip.h"

class QLabel;
class QPushButton;

namespace mw {

/// Offers the two sides of a file with git's conflict markers, and their merge if git knows what they began from.
class SidesBanner : public ReviewStrip {
public:
    explicit SidesBanner(Workspace& workspace);

    /// Those of the merge, while that is the choice.
    std::span<const MergeConflict> conflicts() const;

private:
    struct Joined {
        LevelVersion version;
        QStringList notes;
        std::vector<MergeConflict> conflicts;
    };

    void follow(const Document& document);
    bool hasChosenMerge(const Document& document) const;
    void join(const QString& path);
    void choose(const LevelVersion& side);

    Workspace& workspace_;
    QLabel* text_;
    QPushButton* ours_;
    QPushButton* theirs_;
    QPushButton* both_;
    std::shared_ptr<const LevelSides> sides_;
    std::optional<Joined> joined_;
    Job job_;
};

}  // namespace mw
