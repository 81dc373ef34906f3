#include <QAbstractItemView>
#include <QStyleOption>

#include "app/widgets/flat_style.h"
#include "app/widgets/icons.h"

namespace mw {

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
    case PM_TabBarBaseOverlap:
    case PM_ToolBarFrameWidth: return 0;
    case PM_MenuPanelWidth:
    case PM_DockWidgetSeparatorExtent: return 1;
    case PM_ToolBarItemSpacing: return 2;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_MenuBarHMargin:
    case PM_ToolBarItemMargin:
    case PM_ToolTipLabelFrameWidth: return 4;
    case PM_ScrollBarExtent: return 10;
    case PM_ToolBarSeparatorExtent: return 13;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_TabCloseIndicatorWidth:
    case PM_TabCloseIndicatorHeight: return 16;
    case PM_TabBarTabHSpace: return widget != nullptr && widget->property("tight").toBool() ? 4 : 16;
    case PM_ToolBarIconSize: return 20;
    case PM_MessageBoxIconSize: return 36;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut: return 0;
    case SH_Menu_Scrollable: return 1;  // On a low screen. A second column would cover the window.
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_ToolTip_WakeUpDelay: return 450;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int row = option != nullptr ? option->fontMetrics.height() + 10 : usual.height();
    switch (type) {
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox: return {usual.width() + 6, row};
    case CT_ItemViewItem: return {usual.width(), std::max(usual.height(), row)};
    case CT_PushButton: return {usual.width() + 14, std::max(usual.height(), row + 2)};
    case CT_ToolButton: return size + QSize(11, 11);
    case CT_TabBarTab:
        return {usual.width() + (widget != nullptr && widget->property("tight").toBool() ? 0 : 4), row + 6};
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool separator = item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator;
        return {size.width() + 84, separator ? 9 : row};
    }
    default: return usual;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    // A scroll bar has no arrows, so its handle runs the whole length.
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar) {
        if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine) return {};
        QStyleOptionSlider longer = *bar;
        const QPoint arrow = (bar->orientation == Qt::Horizontal ? QPoint(1, 0) : QPoint(0, 1)) *
                             pixelMetric(PM_ScrollBarExtent, option, widget);
        longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * arrow);
        return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-arrow);
    }
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    const bool text = (control == CC_SpinBox && part == SC_SpinBoxEditField) ||
                      (control == CC_ComboBox && part == SC_ComboBoxEditField);
    return text ? usual.adjusted(3, 0, 0, 0) : usual;
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_MessageBoxCritical: return themedIcon("error", &Theme::bad);
    case SP_MessageBoxWarning: return themedIcon("warning", &Theme::warning);
    case SP_MessageBoxQuestion: return themedIcon("help", &Theme::accentText);
    case SP_MessageBoxInformation: return themedIcon("info", &Theme::accentText);
    case SP_LineEditClearButton:
    case SP_TitleBarCloseButton: return themedIcon("close", &Theme::muted);
    case SP_ArrowBack: return themedIcon("left");
    case SP_ArrowForward: return themedIcon("right");
    case SP_FileDialogToParent: return themedIcon("up");
    case SP_FileDialogNewFolder: return themedIcon("add");
    case SP_FileDialogListView: return themedIcon("layers");
    case SP_FileDialogDetailedView: return themedIcon("table");
    case SP_ToolBarHorizontalExtensionButton: return themedIcon("chevron-right");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (const auto* view = qobject_cast<QAbstractItemView*>(widget)) view->viewport()->setAttribute(Qt::WA_Hover);
}

}  // namespace mw
