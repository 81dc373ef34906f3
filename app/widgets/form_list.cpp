#include "app/widgets/form_list.h"

namespace mw {

void addListRows(Form& form, std::function<std::size_t(const Document&)> size,
                 std::function<QWidget*(std::size_t)> makeRow) {
    QWidget* list = columnOf({}, 6);
    form.addRow({}, list);
    form.showWhen(list, [size](const Document& document) { return size(document) > 0; });
    form.onRefresh([&form, list, count = std::move(size), make = std::move(makeRow)](const Document& document) {
        for (std::size_t index = list->layout()->count(); index < count(document); ++index) {
            QWidget* row = make(index);
            list->layout()->addWidget(row);
            form.showWhen(row, [count, index](const Document& it) { return index < count(it); });
        }
    });
}

QToolButton* removeButton(const QString& id, const QString& name, std::function<void()> clicked) {
    QToolButton* button = iconButton(id, "close", name, std::move(clicked));
    button->setIconSize({12, 12});
    return button;
}

QToolButton* textButton(const QString& id, const QString& icon, const QString& text, std::function<void()> clicked) {
    QToolButton* button = iconButton(id, icon, text, std::move(clicked));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip({});
    return button;
}

QLabel* noteLabel(const QString& text) {
    QLabel* label = mutedLabel(text);
    label->setWordWrap(true);
    return label;
}

}  // namespace mw
