#include "app/widgets/appearance.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

#include "app/widgets/flat_style.h"

namespace mw {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.raised, theme.panel);
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor& color) {
        for (const QPalette::ColorRole role : roles) palette.setColor(role, color);
    };
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText},
        theme.text);
    set({QPalette::Base}, theme.field);
    set({QPalette::AlternateBase, QPalette::ToolTipBase}, theme.raised);
    set({QPalette::PlaceholderText}, theme.muted);
    set({QPalette::Highlight}, theme.accentSoft);
    set({QPalette::Link, QPalette::LinkVisited}, theme.accentText);
    set({QPalette::Light, QPalette::Mid}, theme.border);
    set({kBackdropRole, QPalette::Dark, QPalette::Shadow}, theme.backdrop);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, theme.disabled);
    return palette;
}

QFont editorFont() {
    QFont font = QApplication::font();
#if !defined(Q_OS_MACOS) && !defined(Q_OS_WIN)
    // Windows and macOS have a good interface font of their own.
    font.setFamilies({"Inter", font.family()});
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
#endif
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    return font;
}

}  // namespace

void applyTheme(const Theme& theme) {
    if (dynamic_cast<FlatStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new FlatStyle);
        QApplication::setFont(editorFont());
    }
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(QApplication::palette());
    for (QWidget* widget : QApplication::allWidgets()) widget->update();
}

}  // namespace mw
