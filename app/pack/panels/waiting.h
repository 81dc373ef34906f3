#pragma once

#include <QWidget>
#include <functional>

namespace mw {

/// Counts one step, on any thread. False once the user has cancelled.
using WorkStep = std::function<bool()>;

/// For work whose result a command needs before it can go on. It runs on another thread while the window takes no
/// input, and shows its progress if it lasts. `steps` may be 0. False if the user cancelled it.
bool waitFor(QWidget& parent, const QString& title, int steps, const std::function<void(const WorkStep&)>& work);

}  // namespace mw
