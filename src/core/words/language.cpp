#include "core/words/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <atomic>

namespace madang {
namespace {

std::atomic<Language> programLanguage = Language::English;
/// For each thread, because printing calls tr() on a worker.
thread_local std::optional<Language> scopedLanguage;

/// Holds every language's texts, and answers from those of the current one.
class ForwardingTranslator : public QTranslator {
public:
    explicit ForwardingTranslator(QObject* parent) : QTranslator(parent) {
        // A program that is linked without the translations speaks the English of its sources.
        for (const Language language : allLanguages)
            std::ignore = m_texts.at(static_cast<int>(language)).load(":/i18n/madang_" + languageCodes[language]);
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* disambiguation, int n) const override {
        return m_texts.at(static_cast<int>(currentLanguage())).translate(context, source, disambiguation, n);
    }

private:
    std::array<QTranslator, allLanguages.size()> m_texts;
};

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

void setProgramLanguage(Language language) {
    static QPointer<QTranslator> translator;
    if (!translator)
        translator = new ForwardingTranslator(QCoreApplication::instance());
    programLanguage = language;
    QLocale::setDefault(QLocale(languageCodes[language]));
    // Installing it anew is what tells the widgets.
    QCoreApplication::removeTranslator(translator);
    QCoreApplication::installTranslator(translator);
}

Language currentLanguage() {
    return scopedLanguage.value_or(programLanguage.load());
}

LanguageScope::LanguageScope(Language language) : m_outer(scopedLanguage) {
    scopedLanguage = language;
}

LanguageScope::~LanguageScope() {
    scopedLanguage = m_outer;
}

} // namespace madang
