#include "app/widgets/keys.h"

#include <string_view>

namespace mw {
namespace {

/// A space where the key prints nothing.
char usKeyAt(const QKeyEvent& event) {
#if defined(Q_OS_MACOS)
    constexpr std::string_view kKeys = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
    const quint32 code = event.nativeVirtualKey();
#else
    constexpr std::string_view kKeys = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    // X11 and Wayland number the keys from 8.
    constexpr quint32 kFirst = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? 0 : 8;
    const quint32 code = event.nativeScanCode() - kFirst;
#endif
    return code < kKeys.size() ? kKeys[code] : ' ';
}

}  // namespace

QList<QKeySequence> shortcutsOf(const QString& keys, bool onMac) {
    // There Ctrl means Cmd, and Meta the Control key. Cmd+H hides the program, and Cmd+Tab switches to another.
    static const QHash<QString, QString> macKeys{
        {"Ctrl+H", "Ctrl+Shift+H"}, {"Ctrl+Tab", "Meta+Tab"}, {"Ctrl+Shift+Tab", "Meta+Shift+Tab"}};
    QList<QKeySequence> shortcuts;
    for (const QString& key : keys.split("; ", Qt::SkipEmptyParts))
        shortcuts << QKeySequence::fromString(onMac ? macKeys.value(key, key) : key);
    return shortcuts;
}

std::optional<QKeyCombination> keyByPlace(const QKeyEvent& event) {
    const Qt::KeyboardModifiers modifiers = event.modifiers();
    // Windows reports AltGr as Ctrl+Alt.
    const bool altGr =
        modifiers.testFlags(Qt::ControlModifier | Qt::AltModifier) || modifiers.testFlag(Qt::GroupSwitchModifier);
    const char usKey = usKeyAt(event);
    if (altGr || usKey == ' ' || usKey == event.key() || event.key() >= Qt::Key_Escape) return std::nullopt;
    const QChar::Script script = QChar::script(static_cast<char32_t>(event.key()));
    const bool isOtherAlphabet = script != QChar::Script_Latin && script != QChar::Script_Common;
    const bool isDigit = usKey >= '0' && usKey <= '9' && !modifiers.testFlag(Qt::ShiftModifier);
    if (!isOtherAlphabet && !isDigit) return std::nullopt;
    return QKeyCombination(modifiers, static_cast<Qt::Key>(usKey));
}

}  // namespace mw
