#include "widgets/style/flat_style.h"

#include "widgets/board/painting.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <QProgressBar>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>

namespace madang {
namespace {

double cornerRadius() {
    return scaled(10);
}

int tabPadding() {
    return scaled(13);
}

int tabIconSide() {
    return scaled(22);
}

int tabIconGap() {
    return scaled(7);
}

bool is(const QStyleOption& option, QStyle::StateFlag state) {
    return option.state.testFlag(state);
}

bool isMainAction(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) && is(*option, QStyle::State_Enabled);
}

int controlHeight() {
    return scaled(36);
}

QFont emphasised(QFont font) {
    font.setBold(true);
    return font;
}

void drawField(const QStyleOption& option, QPainter& painter, bool reactsToMouse) {
    const bool main = isMainAction(&option);
    const bool enabled = is(option, QStyle::State_Enabled);
    const bool hovered = enabled && is(option, QStyle::State_MouseOver);
    const bool on = is(option, QStyle::State_On);
    const double press = !reactsToMouse ? 0 : is(option, QStyle::State_Sunken) ? 0.2 : hovered || on ? 0.09 : 0;
    const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    const QColor ground = option.palette.button().color();

    fillRounded(painter, option.rect, cornerRadius(),
                main ? mixed(accent, theme().text, press * 1.5) : mixed(ground, accent, press));
    if (main && is(option, QStyle::State_HasFocus))
        outlineRounded(painter, inset(option.rect, 2), cornerRadius() - 2, theme().onAccent, 1.5);
    else if (on || is(option, QStyle::State_HasFocus))
        outlineRounded(painter, option.rect, cornerRadius(), accent, is(option, QStyle::State_HasFocus) ? 2.5 : 2);
    else if (!main)
        outlineRounded(painter, option.rect, cornerRadius(), hovered ? accent : option.palette.mid().color(), 1);
}

void drawRadioButton(const QStyleOption& option, QPainter& painter) {
    const QRectF rect = option.rect;
    const bool chosen = option.state.testFlag(QStyle::State_On);
    fillCircle(painter, rect.center(), rect.width() / 2 - 1, theme().panel);
    outlineCircle(painter, rect.center(), rect.width() / 2 - 1, chosen ? theme().accent : theme().quiet, 1.5);
    if (chosen)
        fillCircle(painter, rect.center(), rect.width() / 4, theme().accent);
}

void drawCheckBox(const QStyleOption& option, QPainter& painter) {
    const QColor colour = is(option, QStyle::State_Enabled) ? theme().accent : theme().disabled;
    const bool on = is(option, QStyle::State_On);
    fillRounded(painter, option.rect, 4, on ? colour : theme().panel);
    if (on)
        drawTick(painter, option.rect, roundPen(theme().onAccent, 2));
    else
        outlineRounded(painter, option.rect, 4, is(option, QStyle::State_MouseOver) ? colour : theme().quiet, 1.3);
}

void drawTab(const QStyleOptionTab& tab, QPainter& painter) {
    const bool current = is(tab, QStyle::State_Selected);
    const QColor colour = current ? theme().accent : is(tab, QStyle::State_MouseOver) ? theme().text : theme().quiet;
    painter.fillRect(tab.rect.adjusted(0, tab.rect.height() - 1, 0, 0), theme().line);
    if (current)
        fillRounded(painter, tab.rect.adjusted(4, tab.rect.height() - 3, -4, 0), 1.5, colour);
    if (is(tab, QStyle::State_HasFocus))
        outlineRounded(painter, inset(tab.rect, 4), cornerRadius(), colour, 1.5);

    QRect content = tab.rect.adjusted(tabPadding(), 0, 0, -2);
    if (!tab.icon.isNull()) {
        // The icons are one-colour shapes, and take the colour of their label.
        QPixmap icon = tab.icon.pixmap({tabIconSide(), tabIconSide()}, painter.device()->devicePixelRatio());
        if (!icon.isNull()) {
            QPainter tint(&icon);
            tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
            tint.fillRect(icon.rect(), colour);
        }
        painter.drawPixmap(content.left(), content.center().y() - tabIconSide() / 2 + 2, icon);
        content.setLeft(content.left() + tabIconSide() + tabIconGap());
    }
    if (current)
        painter.setFont(emphasised(painter.font()));
    painter.setPen(colour);
    painter.drawText(content, Qt::AlignVCenter | Qt::TextHideMnemonic, tab.text);
}

void drawProgress(const QStyleOptionProgressBar& bar, QPainter& painter) {
    fillProgress(painter, bar.rect, bar.progress, bar.maximum, theme().accent);
}

void drawMenuTitle(const QStyleOptionMenuItem& item, QPainter& painter) {
    painter.fillRect(item.rect, item.palette.base());
    if (is(item, QStyle::State_Selected))
        fillRounded(painter, inset(item.rect, 1), 5, mixed(theme().panel, theme().accent, 0.16));
    painter.setPen(item.palette.text().color());
    painter.drawText(item.rect, Qt::AlignCenter | Qt::TextShowMnemonic, item.text);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const PainterScope scope(*painter);
    painter->setRenderHint(QPainter::Antialiasing);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: return drawField(*option, *painter, true);
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0) // not the one inside a spin box
            drawField(*option, *painter, false);
        return;
    case PE_IndicatorRadioButton: return drawRadioButton(*option, *painter);
    case PE_IndicatorCheckBox: return drawCheckBox(*option, *painter);
    case PE_FrameFocusRect:
        if (widget && (widget->inherits("QCheckBox") || widget->inherits("QRadioButton")))
            outlineRounded(*painter, option->rect, 4, theme().accent, 1.5);
        return;
    case PE_FrameTabWidget: return;
    case PE_FrameTabBarBase:
        return painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme().line);
    default:
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const PainterScope scope(*painter);
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); tab && element == CE_TabBarTab) {
        painter->setRenderHint(QPainter::Antialiasing);
        drawTab(*tab, *painter);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item && element == CE_MenuBarItem) {
        painter->setRenderHint(QPainter::Antialiasing);
        drawMenuTitle(*item, *painter);
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
               bar && element == CE_ProgressBar) {
        painter->setRenderHint(QPainter::Antialiasing);
        drawProgress(*bar, *painter);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, option->palette.base());
    } else if (element == CE_PushButtonLabel && isMainAction(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, theme().onAccent);
        painter->setFont(emphasised(painter->font()));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const PainterScope scope(*painter);
    painter->setRenderHint(QPainter::Antialiasing,
                           control == CC_ComboBox || control == CC_SpinBox || control == CC_ScrollBar);
    if (control == CC_ComboBox) {
        drawField(*option, *painter, true);
        const QRectF arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        drawChevron(*painter, arrow.center() - QPointF(scaled(5), 0), {0, 1}, scaled(4.5),
                    roundPen(option->palette.buttonText().color(), 1.5));
    } else if (const auto* spinBox = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawSpinBox(*spinBox, *painter, widget);
    } else if (control == CC_ScrollBar) {
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        fillRounded(*painter, inset(handle, 2), scaled(4),
                    is(*option, State_MouseOver) ? theme().quiet : theme().disabled);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void FlatStyle::drawSpinBox(const QStyleOptionSpinBox& option, QPainter& painter, const QWidget* widget) const {
    drawField(option, painter, false);
    for (const SubControl part : {SC_SpinBoxUp, SC_SpinBoxDown}) {
        const bool up = part == SC_SpinBoxUp;
        const bool enabled =
            is(option, State_Enabled) &&
            option.stepEnabled.testFlag(up ? QAbstractSpinBox::StepUpEnabled : QAbstractSpinBox::StepDownEnabled);
        const QColor colour = !enabled                           ? theme().disabled
                              : option.activeSubControls == part ? theme().accent
                                                                 : theme().text;
        const QRectF rect = subControlRect(CC_SpinBox, &option, part, widget);
        const QPointF towards(0, up ? -1 : 1);
        drawChevron(painter, rect.center() - towards * 2 - QPointF(2, 0), towards, scaled(4), roundPen(colour, 1.5));
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField) ||
        (control == CC_SpinBox && part == SC_SpinBoxEditField))
        rect.adjust(control == CC_ComboBox ? 7 : 4, 0, 0, 0);
    return rect;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(6, 0, -6, 0) : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        // Room for the bold text of a main action.
        return {std::max(contents.width() * (isMainAction(option) ? 108 : 100) / 100 + scaled(24), scaled(72)),
                std::max(contents.height(), scaled(40))};
    case CT_ComboBox: return {usual.width() + scaled(14), controlHeight()};
    case CT_SpinBox:
    case CT_LineEdit: return {usual.width() + scaled(12), controlHeight()};
    case CT_HeaderSection:
    case CT_ItemViewItem: return usual + QSize(14, 2);
    case CT_MenuItem: return usual + QSize(scaled(10), usual.height() > textSize() ? scaled(6) : 0);

    case CT_MenuBarItem: return {contents.width() + scaled(24), scaled(27)};
    case CT_TabBarTab:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); tab && widget) {
            const int text = QFontMetrics(emphasised(widget->font())).horizontalAdvance(tab->text);
            return {text + 2 * tabPadding() + (tab->icon.isNull() ? 0 : tabIconSide() + tabIconGap()), scaled(46)};
        }
        return usual;
    default: return usual;
    }
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (qobject_cast<QScrollBar*>(widget)) // it has no trough, so what lies behind must show
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    if (qobject_cast<QProgressBar*>(widget))
        followScale(widget, [widget] { widget->setFixedHeight(scaled(7)); });
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return scaled(12);
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return scaled(8);
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin: return scaled(16);
    case PM_IndicatorWidth:
    case PM_IndicatorHeight: return scaled(19);
    case PM_MenuBarHMargin: return 2;
    case PM_TabBarBaseHeight:
    case PM_TabBarBaseOverlap: return 1;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_ComboBox_AllowWheelScrolling:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace madang
