#pragma once

#include <QCheckBox>
#include <QListWidget>
#include <QWidget>

#include "app/panels/drafts/drafting.h"
#include "app/widgets/controls.h"

namespace mw {

/// `count` targets that go evenly from the first to the last, which are in percent.
std::vector<double> evenTargets(int count, int first, int last);
/// A brief with the move range that is usual among the models, and no targets.
DraftBrief usualBrief(std::span<const Level> models);

/// What the designer asks of the drafts.
class BriefForm : public QWidget {
public:
    /// `lockable` is the cells that it offers to keep, and may be empty.
    BriefForm(const DraftSource& source, const DraftBrief& start, Region lockable);

    DraftBrief brief() const;

private:
    void listElements(const DraftSource& source, const DraftBrief& start);

    bool relatives_;
    Region lockable_;
    NumberField* count_;
    NumberField* firstTarget_;
    NumberField* lastTarget_;
    NumberField* leastMoves_;
    NumberField* mostMoves_;
    NumberField* width_;
    NumberField* height_;
    QComboBox* mode_;
    QComboBox* symmetry_;
    QCheckBox* locks_;
    QListWidget* elements_;
};

}  // namespace mw
