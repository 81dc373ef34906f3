#pragma once

#include <QLabel>
#include <QLineEdit>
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
    QString keywords;  ///< What a search finds it by, besides its name and its group.
};

struct PaletteGroup {
    QString title;
    int order = 0;  ///< Lower comes first.
    /// Asked after each change of the level or the brush. A group without swatches hides.
    std::function<std::vector<Swatch>(Workspace&)> swatches;
    bool isOnlySearched = false;
};

/// Makes `ink` the brush. An element counts as chosen whatever its hits.
Swatch inkSwatch(Workspace& workspace, const Ink& ink, const QString& key = {});

/// What the brush holds, over a search and groups of all that it can hold.
class Palette : public QWidget {
public:
    explicit Palette(Workspace& workspace);

    void addGroup(PaletteGroup group);

    /// Which gets the keys back when a search ends.
    void setBoard(QWidget& board) { board_ = &board; }
    void startSearch();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Shelf {
        PaletteGroup group;
        std::function<void(std::vector<Swatch>)> present;
    };

    std::vector<Swatch> found(const PaletteGroup& group) const;
    void fill();
    void leaveSearch();

    Workspace& workspace_;
    QLineEdit* search_;
    QLabel* nothing_;
    QBoxLayout* groups_;
    QWidget* board_ = nullptr;
    std::vector<Shelf> shelves_;
};

}  // namespace mw
