#pragma once

#include "app/widgets/form.h"

namespace mw {

/// Adds a row to the form for each entry of a list in the level. Rows are made as the list first needs them.
void addListRows(Form& form, std::function<std::size_t(const Document&)> size,
                 std::function<QWidget*(std::size_t)> makeRow);

/// The small cross at the end of such a row.
QToolButton* removeButton(const QString& id, const QString& name, std::function<void()> clicked);
QToolButton* textButton(const QString& id, const QString& icon, const QString& text, std::function<void()> clicked);
/// Muted text that wraps.
QLabel* noteLabel(const QString& text = {});

}  // namespace mw
