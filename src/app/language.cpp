#include "app/language.h"

#include <QApplication>
#include <QFont>
#include <QLibraryInfo>
#include <QTranslator>

namespace madang {
namespace {

Language appliedLanguage = Language::English;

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

void install(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    translator->setObjectName("language");
    if (translator->load(name, folder))
        QApplication::installTranslator(translator);
}

} // namespace

QString nativeName(Language language) {
    switch (language) {
    case Language::Korean: return QStringLiteral("한국어");
    case Language::Chinese: return QStringLiteral("简体中文");
    case Language::English: break;
    }
    return QStringLiteral("English");
}

Language preferredLanguage(const QStringList& uiLanguages) {
    for (const QString& name : uiLanguages) {
        for (const Language language : allLanguages) {
            if (QLocale(name).language() == QLocale(languageCodes[language]).language())
                return language;
        }
    }
    return Language::English;
}

void applyLanguage(Language language) {
    appliedLanguage = language;
    const QString code = languageCodes[language];
    QLocale::setDefault(QLocale(code));
    qDeleteAll(qApp->findChildren<QTranslator*>("language", Qt::FindDirectChildrenOnly));
    install("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("madang_" + code, ":/i18n");
    applyTypeface(language);
}

Language currentLanguage() {
    return appliedLanguage;
}

} // namespace madang
