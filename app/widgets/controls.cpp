#include "app/widgets/controls.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStaticText>
#include <QStyle>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QToolTip>
#include <QtMath>

#include "app/render/drawing.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

class FieldManners : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override {
        bool passOn = event->type() == QEvent::Wheel && !static_cast<QWidget*>(field)->hasFocus();
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            passOn = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
        }
        if (passOn) event->ignore();
        return passOn;
    }
};

/// Qt's own cuts a long choice off, and shortens those of its list in the middle.
class WholeChoice : public QComboBox {
public:
    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * style()->pixelMetric(QStyle::PM_ScrollBarExtent));
        QComboBox::showPopup();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        room.adjust(option.currentIcon.isNull() ? 1 : iconSize().width() + 5, 0, 0, 0);
        if (fontMetrics().horizontalAdvance(currentText()) < room.width()) return QComboBox::paintEvent(event);
        QStylePainter painter(this);
        option.currentText.clear();
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
        drawFittedLabel(painter, QRect(room.left(), 2, room.width(), height() - 4), currentText(), font(),
                        palette().color(QPalette::Text));
    }
};

QWidget* boxOf(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int spacing) {
    auto* box = new QWidget;
    auto* layout = new QBoxLayout(direction, box);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets)
        if (widget != nullptr)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    return box;
}

}  // namespace

NumberField::NumberField(const QString& id, const QString& name, double least, double most, int decimals) {
    behaveAsField(this, id, name);
    setDecimals(decimals);
    setRange(least, most);
    setAccelerated(true);
    setCorrectionMode(CorrectToNearestValue);
    if (decimals > 0) setSingleStep(0.05);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    // A click leaves the cursor inside a word such as "No limit", where Qt refuses every digit.
    if (!event->text().isEmpty() && event->text().front().isDigit() && text() == specialValueText())
        lineEdit()->selectAll();
    QDoubleSpinBox::keyPressEvent(event);
}

QValidator::State NumberField::validate(QString& text, int& position) const {
    if (decimals() > 0)
        for (const QChar mark : {QChar('.'), QChar(',')}) text.replace(mark, locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

ElidedLabel::ElidedLabel(const QString& id, QPalette::ColorRole role) {
    setObjectName(id);
    setTextFormat(Qt::PlainText);
    setForegroundRole(role);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor color = palette().color(foregroundRole());
    // The status bar redraws these at each painted cell, so a text that fits is shaped only once.
    QStaticText shaped(text());
    shaped.setTextFormat(Qt::PlainText);
    shaped.prepare(painter.transform(), font());
    const QSize size(qCeil(shaped.size().width()), qCeil(shaped.size().height()));
    if (size.width() > contentsRect().width())
        return drawFittedLabel(painter, contentsRect(), text(), font(), color, alignment());
    painter.setPen(color);
    painter.drawStaticText(
        QStyle::alignedRect(layoutDirection(), alignment() | Qt::AlignVCenter, size, contentsRect()).topLeft(), shaped);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() ||
        fontMetrics().horizontalAdvance(text()) <= contentsRect().width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void behaveAsField(QWidget* field, const QString& id, const QString& name) {
    field->setObjectName(id);
    field->setAccessibleName(name);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    field->setMinimumWidth(52);
    field->installEventFilter(new FieldManners(field));
}

QComboBox* choiceField(const QString& id, const QString& name) {
    auto* field = new WholeChoice;
    behaveAsField(field, id, name);
    field->setItemDelegate(new QStyledItemDelegate(field));
    field->setMaxVisibleItems(16);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(1);
    field->setIconSize({18, 18});
    return field;
}

QLineEdit* textField(const QString& id, const QString& name) {
    auto* field = new QLineEdit;
    behaveAsField(field, id, name);
    field->setTextMargins(4, 0, 4, 0);
    return field;
}

QToolButton* iconButton(const QString& id, const QString& icon, const QString& name, std::function<void()> clicked) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setIcon(themedIcon(icon));
    button->setText(name);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, button, std::move(clicked));
    return button;
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    return button;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = mutedLabel(text);
    QFont font = sizedFont(10.5, QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
    label->setFont(font);
    return label;
}

QWidget* dividerLine() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets, int spacing) {
    return boxOf(QBoxLayout::LeftToRight, widgets, spacing);
}

QWidget* columnOf(std::initializer_list<QWidget*> widgets, int spacing) {
    return boxOf(QBoxLayout::TopToBottom, widgets, spacing);
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', QLatin1String("&&"));
}

}  // namespace mw
