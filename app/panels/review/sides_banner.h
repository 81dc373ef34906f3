#pragma once

#include "app/document/workspace.h"
#include "app/io/level_versions.h"
#include "app/panels/review/review_strip.h"

class QLabel;
class QPushButton;

namespace mw {

/// Offers the two sides of a file with git's conflict markers, and their merge if git knows what they began from.
class SidesBanner : public ReviewStrip {
public:
    explicit SidesBanner(Workspace& workspace);

private:
    struct Joined {
        LevelVersion version;
        QStringList notes;
    };

    void follow(const Document& document);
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
