#include "app/widgets/flat_style.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QStyleOption>

#include "app/render/drawing.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

constexpr qreal kControlRadius = 5;

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool isHovered(const QStyleOption& option) {
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return has(option, QStyle::State_Enabled) &&
           ((widget != nullptr && widget->property(FlatStyle::kPrimary).toBool()) ||
            (button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton)));
}

void drawControlCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge = Qt::transparent) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCard(painter, inset(rect, 0.5), kControlRadius, fill, edge);
}

void drawGlyph(QPainter& painter, const QString& name, const QRectF& area, qreal side, bool enabled = true,
               QColor Theme::*color = &Theme::muted) {
    themedIcon(name, color)
        .paint(&painter, squareAt(area.center(), side).toRect(), Qt::AlignCenter,
               enabled ? QIcon::Normal : QIcon::Disabled);
}

void drawField(QPainter& painter, const QStyleOption& option, const Theme& theme) {
    drawControlCard(painter, option.rect, theme.field,
                    has(option, QStyle::State_HasFocus) ? theme.accent
                    : isHovered(option)                 ? theme.disabled
                                                        : theme.border);
}

void drawButton(QPainter& painter, const QStyleOption& option, const QWidget* widget, bool flat, const Theme& theme) {
    const bool pressed = has(option, QStyle::State_Sunken);
    if (isPrimary(option, widget))
        drawControlCard(painter, option.rect, theme.accent.lighter(pressed ? 90 : isHovered(option) ? 112 : 100));
    else if (has(option, QStyle::State_On) || pressed)
        drawControlCard(painter, option.rect, theme.accentSoft, faded(theme.accentText, 0.55));
    else if (!flat || isHovered(option))
        drawControlCard(painter, option.rect, isHovered(option) ? theme.hover : theme.raised,
                        flat ? theme.hover : theme.border);
}

void drawCheck(QPainter& painter, const QStyleOption& option, const Theme& theme) {
    const bool on = has(option, QStyle::State_On);
    const QColor fill = has(option, QStyle::State_Enabled) ? theme.accent : theme.disabled;
    drawControlCard(painter, option.rect, on ? fill : theme.field, on || isHovered(option) ? fill : theme.disabled);
    if (on) drawGlyph(painter, "check", option.rect, 14, true, &Theme::onAccent);
}

void drawRadio(QPainter& painter, const QStyleOption& option, const Theme& theme) {
    const bool on = has(option, QStyle::State_On);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal rim = on ? 4 : 1;
    painter.setPen(QPen(on || isHovered(option) ? theme.accent : theme.disabled, rim));
    painter.setBrush(on ? theme.onAccent : theme.field);
    painter.drawEllipse(inset(QRectF(option.rect), rim / 2));
}

void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& item, const Theme& theme) {
    const QRectF rect = item.rect;
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(item.rect.left() + 6, item.rect.center().y(), item.rect.width() - 12, 1, theme.border);
        return;
    }
    const bool enabled = has(item, QStyle::State_Enabled);
    if (enabled && has(item, QStyle::State_Selected)) drawControlCard(painter, rect, theme.accentSoft);
    const QRectF gutter(rect.topLeft(), QSizeF(32, rect.height()));
    if (item.checked)
        drawGlyph(painter, "check", gutter, 16, enabled, &Theme::accentText);
    else if (item.checkType == QStyleOptionMenuItem::NotCheckable)
        item.icon.paint(&painter, squareAt(gutter.center(), 16).toRect(), Qt::AlignCenter,
                        enabled ? QIcon::Normal : QIcon::Disabled);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        drawGlyph(painter, "chevron-right", rect.adjusted(rect.width() - 24, 0, 0, 0), 14, enabled);
    const PainterScope scope(painter);
    const QRectF text = rect.adjusted(gutter.width(), 0, -12, 0);
    painter.setFont(item.font);
    painter.setPen(enabled ? theme.text : theme.disabled);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextHideMnemonic, item.text.section('\t', 0, 0));
    painter.setPen(enabled ? theme.muted : theme.disabled);
    painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, item.text.section('\t', 1));
}

void drawTab(QPainter& painter, const QStyleOption& tab, const Theme& theme) {
    if (isHovered(tab)) painter.fillRect(tab.rect, faded(theme.hover, 0.6));
    if (has(tab, QStyle::State_Selected))
        painter.fillRect(tab.rect.adjusted(6, tab.rect.height() - 2, -6, 0), theme.accentText);
}

void drawSlider(QPainter& painter, const QStyleOptionSlider& slider, const QRectF& handle, const Theme& theme) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF groove(slider.rect.left() + 2, handle.center().y() - 2, slider.rect.width() - 4, 4);
    drawCard(painter, groove, 2, theme.border);
    if (!has(slider, QStyle::State_Enabled)) return;
    groove.setRight(handle.center().x());
    drawCard(painter, groove, 2, theme.accent);
    drawCard(painter, squareAt(handle.center(), 11), 5.5, theme.onAccent, QPen(theme.accent, 2));
}

/// Such an editor has no frame, and must hide the text under it.
bool editsCell(const QWidget* widget) {
    const QWidget* viewport = widget != nullptr ? widget->parentWidget() : nullptr;
    return viewport != nullptr && qobject_cast<const QAbstractItemView*>(viewport->parentWidget()) != nullptr;
}

}  // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Theme& theme = currentTheme();
    switch (element) {
    case PE_PanelButtonCommand: drawButton(*painter, *option, widget, false, theme); break;
    case PE_PanelButtonTool: drawButton(*painter, *option, widget, true, theme); break;
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorCheckBox: drawCheck(*painter, *option, theme); break;
    case PE_IndicatorRadioButton: drawRadio(*painter, *option, theme); break;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            (frame && frame->lineWidth > 0) || editsCell(widget))
            drawField(*painter, *option, theme);
        break;
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange) && !has(*option, State_Item))
            drawControlCard(*painter, option->rect, Qt::transparent, theme.accentText);
        break;
    case PE_PanelMenu: painter->fillRect(option->rect, theme.raised); break;
    case PE_Frame:
    case PE_FrameMenu:
        painter->setPen(theme.border);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        break;
    case PE_PanelTipLabel:
        painter->fillRect(option->rect, theme.border);
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme.raised);
        break;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(option->rect.center().x(), option->rect.top() + 6, 1, option->rect.height() - 12,
                          theme.border);
        break;
    case PE_IndicatorDockWidgetResizeHandle: painter->fillRect(option->rect, theme.border); break;
    case PE_IndicatorTabClose:
        if (has(*option, State_Raised)) drawControlCard(*painter, option->rect, theme.border);
        drawGlyph(*painter, "close", option->rect, 12);
        break;
    case PE_IndicatorArrowDown: drawGlyph(*painter, "chevron-down", option->rect, 12); break;
    case PE_PanelStatusBar: painter->fillRect(0, 0, option->rect.width(), 1, theme.border); break;
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Theme& theme = currentTheme();
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    if (element == CE_MenuItem && item != nullptr) {
        drawMenuItem(*painter, *item, theme);
    } else if (element == CE_MenuBarItem && item != nullptr) {
        if (has(*item, State_Selected)) drawControlCard(*painter, item->rect.adjusted(0, 2, 0, 0), theme.hover);
        painter->setPen(theme.text);
        painter->drawText(item->rect.adjusted(0, 2, 0, 0), Qt::AlignCenter | Qt::TextHideMnemonic, item->text);
    } else if (element == CE_PushButtonLabel && button != nullptr && isPrimary(*option, widget)) {
        QStyleOptionButton bright = *button;
        bright.palette.setColor(QPalette::ButtonText, theme.onAccent);
        QProxyStyle::drawControl(element, &bright, painter, widget);
    } else if (element == CE_TabBarTabLabel && tab != nullptr) {
        QStyleOptionTab toned = *tab;
        toned.palette.setColor(QPalette::WindowText, has(*tab, State_Selected) ? theme.text : theme.muted);
        QProxyStyle::drawControl(element, &toned, painter, widget);
    } else if (element == CE_ToolButtonLabel && tool != nullptr &&
               tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        QStyleOptionToolButton centered = *tool;
        centered.rect.setLeft(tool->rect.left() + 4);
        QProxyStyle::drawControl(element, &centered, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        drawTab(*painter, *option, theme);
    } else if (element == CE_ToolBar) {
        painter->fillRect(0, option->rect.bottom(), option->rect.width(), 1, theme.border);
    } else if (element != CE_MenuBarEmptyArea && element != CE_MenuEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const Theme& theme = currentTheme();
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const bool enabled = has(*option, State_Enabled);
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawField(*painter, *option, theme);
        if (spin->buttonSymbols == QAbstractSpinBox::NoButtons) return;
        drawGlyph(*painter, "chevron-up", rectOf(SC_SpinBoxUp).translated(0, 1), 12,
                  spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        drawGlyph(*painter, "chevron-down", rectOf(SC_SpinBoxDown).translated(0, -1), 12,
                  spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else if (control == CC_ComboBox) {
        drawControlCard(*painter, option->rect, isHovered(*option) ? theme.hover : theme.raised,
                        has(*option, State_HasFocus) ? theme.accent : theme.border);
        drawGlyph(*painter, "chevron-down", rectOf(SC_ComboBoxArrow), 14, enabled);
    } else if (control == CC_ScrollBar) {
        const PainterScope scope(*painter);
        painter->fillRect(option->rect, theme.panel);
        painter->setRenderHint(QPainter::Antialiasing);
        drawCard(*painter, inset(rectOf(SC_ScrollBarSlider), 2), 3, isHovered(*option) ? theme.muted : theme.disabled);
    } else if (control == CC_Slider && slider != nullptr && slider->orientation == Qt::Horizontal) {
        drawSlider(*painter, *slider, rectOf(SC_SliderHandle), theme);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

}  // namespace mw
