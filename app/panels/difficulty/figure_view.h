#pragma once

#include <QWidget>

#include "app/panels/difficulty/playtester.h"
#include "app/render/theme.h"

namespace mw {

/// A drawing of the playtester's figures, which is grey while they are stale.
class FigureView : public QWidget {
public:
    FigureView(const QString& id, const QString& name, Workspace& workspace, Playtester& playtester);

protected:
    /// These are called only while a document is current.
    virtual void draw(QPainter& painter, const Figures& figures, const Theme& theme) = 0;
    virtual void drawWithoutFigures(QPainter& /*painter*/, const Theme& /*theme*/) {}
    /// The same in words, for a screen reader.
    virtual QString describe(const Figures& figures) const = 0;

    Workspace& workspace() const { return workspace_; }
    const Playtester& playtester() const { return playtester_; }

private:
    void paintEvent(QPaintEvent* event) final;

    Workspace& workspace_;
    const Playtester& playtester_;
};

}  // namespace mw
