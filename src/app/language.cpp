#include "app/language.h"

#include <QApplication>
#include <QFont>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

namespace madang {
namespace {

/// Han characters are drawn differently in each country, and Qt would pick a face by the system's locale.
QStringList familiesFor(Language language) {
    const QStringList korean{"Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"};
    const QStringList chinese{"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"};
    // Their curly quotes are full-width, so English starts with a Latin face.
    const QStringList latin{"Noto Sans", "Open Sans", "Segoe UI", "Helvetica Neue"};
    if (language == Language::English)
        return latin + chinese + korean;
    return language == Language::Korean ? korean + chinese : chinese + korean;
}

void applyTypeface(Language language) {
    static const QString systemFamily = QApplication::font().family();
    QFont font = QApplication::font();
    font.setFamilies(familiesFor(language) << systemFamily);

    QApplication::setFont(font);
}

void translateQt(Language language) {
    static QPointer<QTranslator> translator;
    delete translator;
    translator = new QTranslator(qApp);
    if (translator->load("qtbase_" + languageCodes[language], QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(translator);
}

} // namespace

void applyLanguage(Language language) {
    translateQt(language);
    setProgramLanguage(language);
    applyTypeface(language);
}

} // namespace madang
