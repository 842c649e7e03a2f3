#include "widgets/page/panel.h"

#include "ui_panel.h"
#include "widgets/style/scale.h"

namespace madang {

Panel::Panel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::Panel>()) {
    m_ui->setupUi(this);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_ui->scroller->viewport()->setAutoFillBackground(false);
    m_ui->panelContent->setAutoFillBackground(false);
}

Panel::~Panel() = default;

void Panel::setHeading(const Heading& heading) {
    m_ui->place->setText(heading.place);
    m_ui->heading->setText(heading.title);
    m_ui->subheading->setText(heading.task);
    m_ui->subheading->setVisible(!heading.task.isEmpty());
}

QWidget* Panel::controls() const {
    return m_ui->controls;
}

IconRow& Panel::icons() const {
    return *m_ui->icons;
}

void Panel::showInPlaceOfControls(QWidget* other) {
    if (m_other == other)
        return;
    if (m_other)
        m_other->hide();
    m_other = other;
    m_ui->controls->setVisible(other == nullptr);
    if (other) {
        m_ui->contentColumn->addWidget(other, 1);
        other->show();
    }
}

void Panel::fitTo(int pageWidth) {
    setFixedWidth(std::clamp(pageWidth * 3 / 10, scaled(300), scaled(330)));
    m_ui->contentColumn->setContentsMargins(scaled(20), scaled(16), scaled(20), scaled(12));
}

} // namespace madang
