#pragma once

#include <QKeyEvent>
#include <QKeySequence>
#include <QOperatingSystemVersion>
#include <optional>

/// What differs between systems and keyboard layouts.
namespace mw {

constexpr bool kOnMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

/// For a text such as "Ctrl+Y; Ctrl+Shift+Z". Those that macOS keeps for itself are replaced there.
QList<QKeySequence> shortcutsOf(const QString& keys, bool onMac = kOnMac);

/// What a US keyboard has in the place of a key that no shortcut could name: a letter of another alphabet, or a sign
/// on the row of digits, as under AZERTY. Nothing for any other key.
std::optional<QKeyCombination> keyByPlace(const QKeyEvent& event);

}  // namespace mw
