#pragma once

#include <QColor>

namespace mw {

/// Every colour of the window and the board. The board is dark in both themes, so that tiles and marks read alike.
struct Theme {
    QColor backdrop;  ///< Behind the board.
    QColor panel;
    QColor field;
    QColor raised;  ///< Buttons, cards and menus.
    QColor hover;
    QColor border;
    QColor text;
    QColor muted;
    QColor disabled;
    QColor accent;      ///< Behind white text.
    QColor accentText;  ///< On a panel.
    QColor accentSoft;
    QColor onAccent = Qt::white;
    QColor good;
    QColor warning;
    QColor bad;
    QColor frame;  ///< The board's rim.
    QColor rim;
    QColor cell;
    QColor otherCell;
};

const Theme& darkTheme();
const Theme& lightTheme();
/// The one that the application's palette was made from.
const Theme& currentTheme();

/// Colours 1 to 8, bright enough for marks on the board. Link kinds repeat them.
QColor tileColor(int color);

/// `opacity` is from 0 to 1.
QColor faded(QColor color, qreal opacity);
QColor blended(const QColor& from, const QColor& to, qreal share);

}  // namespace mw
