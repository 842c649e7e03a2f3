#pragma once

#include "games/bridge/model/dealing/briefs/brief.h"

namespace madang::bridge {

/// A brief with a name.
struct Recipe {
    QString name;
    Brief brief;

    bool operator==(const Recipe&) const = default;
};

/// Whole lessons, named in the user's language.
QList<Recipe> lessonRecipes();
/// East and West have nothing to bid on. It goes with any lesson.
bool hasQuietOpponents(const Brief& brief);
Brief withQuietOpponents(Brief brief, bool quiet);

/// A well-known kind of hand.
struct HandRecipe {
    QString name;
    Pattern pattern;
};

QList<HandRecipe> handRecipes();

/// Of a lesson or of one of the person's own, however it is turned, or empty.
QString nameOfBrief(const Brief& brief, const QList<Recipe>& own);

} // namespace madang::bridge
