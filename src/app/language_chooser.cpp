#include "app/language_chooser.h"

#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>

namespace madang {

LanguageChooser::LanguageChooser(Settings& settings, QWidget* parent) : QWidget(parent), m_box(new QComboBox(this)) {
    m_box->setObjectName("languageChooser");
    m_box->setFocusPolicy(Qt::TabFocus);
    for (const Language language : allLanguages)
        m_box->addItem(nativeName(language));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 12, 6);
    row->addWidget(m_box);

    connect(m_box, &QComboBox::activated, this, [this, &settings](int index) {
        settings.set(&Preferences::language, allLanguages.at(index));
        if (!m_box->hasFocus())
            emit chosenByMouse();
    });
    showLanguage();
}

void LanguageChooser::showLanguage() {
    m_box->setCurrentIndex(static_cast<int>(currentLanguage()));
    m_box->setAccessibleName(tr("Language"));
}

void LanguageChooser::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        showLanguage();
}

} // namespace madang
