#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <functional>

/// Small controls that every panel uses. `id` is the object name, by which tests find a control.
namespace mw {

/// Whole or decimal numbers up to 2^53. It takes a comma or a full stop as the decimal mark under any locale.
class NumberField : public QDoubleSpinBox {
public:
    NumberField(const QString& id, const QString& name, double least, double most, int decimals = 0);

    /// Qt's own would make room for the largest value.
    QSize sizeHint() const override { return {minimumWidth(), QDoubleSpinBox::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QValidator::State validate(QString& text, int& position) const override;
};

/// Plain text that never asks for room. It shrinks before it is shortened, and its tooltip then has it whole.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& id, QPalette::ColorRole role = QPalette::WindowText);
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {10, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

QComboBox* choiceField(const QString& id, const QString& name);
QLineEdit* textField(const QString& id, const QString& name);
/// Leaves the wheel to the panel unless the field has the focus, and Undo and Redo to the level.
void behaveAsField(QWidget* field, const QString& id, const QString& name);

QToolButton* iconButton(const QString& id, const QString& icon, const QString& name, std::function<void()> clicked);
QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Labels never read their text as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* headingLabel(const QString& text);
/// A line of one pixel across a panel.
QWidget* dividerLine();

/// Widgets side by side or one under another, without margins. A null stands for stretch.
QWidget* rowOf(std::initializer_list<QWidget*> widgets, int spacing = 4);
QWidget* columnOf(std::initializer_list<QWidget*> widgets, int spacing = 0);
/// Scrolls up and down only.
QWidget* scrolling(QWidget* content);

/// A designer's text, made safe for a tooltip, and for a menu or a tab.
QString plainToolTip(const QString& text);
QString withoutMnemonics(QString text);

}  // namespace mw
