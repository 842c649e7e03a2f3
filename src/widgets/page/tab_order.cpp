#include "widgets/page/tab_order.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLayout>
#include <QScrollArea>

namespace madang {
namespace {

void collect(QLayout* layout, QWidgetList& stops) {
    for (int index = 0; layout && index < layout->count(); ++index) {
        QWidget* widget = layout->itemAt(index)->widget();
        if (const auto* scroller = qobject_cast<QScrollArea*>(widget))
            widget = scroller->widget();
        if (!widget)
            collect(layout->itemAt(index)->layout(), stops);
        else if (widget->layout())
            collect(widget->layout(), stops);
        else if ((widget->focusPolicy() & Qt::TabFocus) != 0)
            stops.append(widget);
    }
}

} // namespace

void orderTabsByLayout(const QWidgetList& roots) {
    QWidgetList stops;
    for (QWidget* root : roots) {
        if (root->layout())
            collect(root->layout(), stops);
        else
            stops.append(root);
    }
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

void returnFocusAfterClicks(QWidget& page) {
    const auto returnFrom = [&page](const QWidget* control) {
        return [&page, control] {
            if (!control->hasFocus())
                page.setFocus(Qt::OtherFocusReason);
        };
    };
    for (QAbstractButton* button : page.findChildren<QAbstractButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QAbstractButton::pressed, &page, returnFrom(button));
    }
    for (QComboBox* box : page.findChildren<QComboBox*>()) {
        box->setFocusPolicy(Qt::TabFocus);
        QObject::connect(box, &QComboBox::activated, &page, returnFrom(box));
    }
}

} // namespace madang
