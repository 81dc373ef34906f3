#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "app/document/workspace.h"

namespace mw {

/// One thing to paint with.
struct Swatch {
    QString id;
    QString name;
    QString key;  ///< Its shortcut, if it has one.
    std::function<void(QPainter&, const QRectF&, const Skin&)> draw;
    std::function<void()> choose;
    std::function<bool(const Brush&)> isChosen;
    /// A right click, at a point on the screen.
    std::function<void(QPoint)> showMenu;
};

struct PaletteGroup {
    QString title;
    int order = 0;  ///< Lower comes first.
    /// Asked after each change of the level or the brush. A group without swatches hides.
    std::function<std::vector<Swatch>(Workspace&)> swatches;
};

/// Makes `ink` the brush. An element counts as chosen whatever its hits.
Swatch inkSwatch(Workspace& workspace, const Ink& ink, const QString& key = {});

/// What the brush holds, over groups of all that it can hold.
class Palette : public QWidget {
public:
    explicit Palette(Workspace& workspace);

    void addGroup(PaletteGroup group);

private:
    Workspace& workspace_;
    QVBoxLayout* groups_;
    std::vector<int> orders_;
};

}  // namespace mw
