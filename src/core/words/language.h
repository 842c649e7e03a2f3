#pragma once

#include "core/json.h"

namespace madang {

enum class Language { English, Korean, Chinese };

inline constexpr std::array allLanguages{Language::English, Language::Korean, Language::Chinese};
constexpr EnumNames<Language, 3> languageCodes{"en", "ko", "zh_CN"};

/// In its own script.
QString nativeName(Language language);

/// The first of these preferred languages that Madang speaks, or English. Any Chinese counts.
Language preferredLanguage(const QStringList& uiLanguages);

/// Makes it the language of the program's own texts, and the default locale. Until then tr() translates nothing.
void setProgramLanguage(Language language);

/// What tr() speaks on this thread just now.
Language currentLanguage();

/// While it lives, tr() speaks that language on this thread. Nothing else notices, so the window keeps its own.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<Language> m_outer;
};

} // namespace madang
