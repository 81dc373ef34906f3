#include "app/render/theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <algorithm>
#include <array>

namespace mw {

const Theme& darkTheme() {
    static const Theme theme{
        .backdrop = 0x13151d,
        .panel = 0x1d202b,
        .field = 0x151720,
        .raised = 0x292d3c,
        .hover = 0x343a4d,
        .border = 0x323748,
        .text = 0xe8eaf2,
        .muted = 0x9aa1b8,
        .disabled = 0x596078,
        .accent = 0x5563f0,
        .accentText = 0x9ba6ff,
        .accentSoft = 0x2f3668,
        .good = 0x4fd68c,
        .warning = 0xffc24d,
        .bad = 0xff6b74,
        .frame = 0x1b2038,
        .rim = 0x485387,
        .cell = 0x2b3356,
        .otherCell = 0x323b62,
    };
    return theme;
}

const Theme& lightTheme() {
    static const Theme theme{
        .backdrop = 0xe4e8f1,
        .panel = 0xf6f7fb,
        .field = 0xffffff,
        .raised = 0xffffff,
        .hover = 0xe5e8f2,
        .border = 0xd2d7e4,
        .text = 0x1e2235,
        .muted = 0x5c647c,
        .disabled = 0xa5abbd,
        .accent = 0x4a57e0,
        .accentText = 0x3a46c8,
        .accentSoft = 0xdce0ff,
        .good = 0x12854a,
        .warning = 0xa86400,
        .bad = 0xcc2b3b,
        .frame = 0x2a3259,
        .rim = 0x6674b4,
        .cell = 0x3a4573,
        .otherCell = 0x424e80,
    };
    return theme;
}

const Theme& currentTheme() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? darkTheme() : lightTheme();
}

QColor tileColor(int color) {
    constexpr std::array<QRgb, 8> kColors{0xff5a63, 0x4bdb5a, 0x4fa3ff, 0xffd93b,
                                          0xb673ff, 0xff9a33, 0x3fe0ec, 0xff8ccb};
    return color < 1 ? QColor(0xdfe4ff) : QColor(kColors[(color - 1) % kColors.size()]);
}

QColor faded(QColor color, qreal opacity) {
    color.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QColor blended(const QColor& from, const QColor& to, qreal share) {
    const auto mix = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

}  // namespace mw
