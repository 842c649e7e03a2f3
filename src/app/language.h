#pragma once

#include "core/json.h"

#include <QLocale>

namespace madang {

enum class Language { English, Korean, Chinese };

inline constexpr std::array allLanguages{Language::English, Language::Korean, Language::Chinese};
constexpr EnumNames<Language, 3> languageCodes{"en", "ko", "zh_CN"};

/// In its own script.
QString nativeName(Language language);

/// The first of the user's preferred languages that Madang speaks, or English. Any Chinese counts.
Language preferredLanguage(const QStringList& uiLanguages);

/// Switches the translations, the default locale and the typeface. Widgets follow once events are processed.
void applyLanguage(Language language);
Language currentLanguage();

} // namespace madang
