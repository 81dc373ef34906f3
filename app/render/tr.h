#pragma once

#include <QCoreApplication>
#include <QLocale>

namespace mw {

/// The one translation context of the editor.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(mw::Tr)
};

/// With the locale's thousands separator.
inline QString numberText(qint64 number) {
    return QLocale().toString(number);
}

/// Picks "%1 move" or "%1 moves", since Qt's %n has no English plural without a translation file.
inline QString counted(qint64 count, const QString& one, const QString& many) {
    return (count == 1 ? one : many).arg(numberText(count));
}

}  // namespace mw
