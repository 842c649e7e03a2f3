#include "games/editor/view/map_box.h"

#include "ui_map_box.h"

#include <QGuiApplication>

namespace madang::editor {

MapBox::MapBox(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::MapBox>()) {
    m_ui->setupUi(this);
    m_ui->titleEdit->setAcceptDrops(false);
    m_ui->titleEdit->setMaxLength(tilt::largestMapFile); // a shorter field would cut a title that a file can hold
    connect(m_ui->titleEdit, &QLineEdit::returnPressed, this, &MapBox::left);
}

MapBox::~MapBox() = default;

void MapBox::edit(MapDocument& document) {
    connect(m_ui->titleEdit, &QLineEdit::textEdited, &document, &MapDocument::rename);
    connect(m_ui->titleEdit, &QLineEdit::editingFinished, &document, &MapDocument::endGesture);
    for (QSpinBox* box : {m_ui->widthBox, m_ui->heightBox}) {
        connect(box, &QSpinBox::valueChanged, &document, [this, box, &document] {
            document.resize({m_ui->widthBox->value(), m_ui->heightBox->value()});
            if (QGuiApplication::mouseButtons() != Qt::NoButton && box->hasFocus())
                emit left();
        });
    }
}

void MapBox::showLevel(const tilt::Level& level) {
    if (tilt::tidyTitle(m_ui->titleEdit->text()) != level.title) // a space just typed must stay
        m_ui->titleEdit->setText(level.title);
    const QSignalBlocker quietWidth(m_ui->widthBox);
    const QSignalBlocker quietHeight(m_ui->heightBox);
    m_ui->widthBox->setValue(level.map.width());
    m_ui->heightBox->setValue(level.map.height());
}

void MapBox::focusTitle() {
    m_ui->titleEdit->setFocus(Qt::ShortcutFocusReason);
}

void MapBox::retranslate() {
    m_ui->retranslateUi(this);
}

} // namespace madang::editor
