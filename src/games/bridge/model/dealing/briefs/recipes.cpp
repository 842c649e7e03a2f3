#include "games/bridge/model/dealing/briefs/recipes.h"

#include "games/bridge/model/dealing/briefs/brief_text.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct RecipeWords {
    Q_DECLARE_TR_FUNCTIONS(Recipes)
};

constexpr auto oneNoTrump = "hcp=15-17 balanced";
constexpr auto weakSpades = "hcp=6-10 spades=6 hearts=0-3 diamonds=0-3 clubs=0-3 good=spades";
constexpr auto weakHearts = "hcp=6-10 spades=0-3 hearts=6 diamonds=0-3 clubs=0-3 good=hearts";
constexpr auto weakDiamonds = "hcp=6-10 spades=0-3 hearts=0-3 diamonds=6 clubs=0-3 good=diamonds";

QString preemptIn(const QString& suit) {
    return QString("hcp=5-9 spades=0-3 hearts=0-3 diamonds=0-3 clubs=0-3 good=%1")
        .arg(suit)
        .replace(suit + "=0-3", suit + "=7");
}

Alternatives quietHand() {
    return *readAlternatives("hcp=0-10 spades=0-5 hearts=0-5 diamonds=0-5 clubs=0-5", Holder::East);
}

Brief northOpens(const QString& north, const QString& south, const QString& together = {}) {
    return briefFrom(QJsonObject{{"N", north}, {"S", south}, {"NS", together}, {"dealer", "N"}});
}

Pattern hand(const char* text) {
    return readAlternatives(text, Holder::North)->first();
}

} // namespace

QList<Recipe> lessonRecipes() {
    return {
        {RecipeWords::tr("Stayman"), northOpens(oneNoTrump, "hcp=8+ spades=0-4 hearts=0-4 major=4")},
        {RecipeWords::tr("Transfers"), northOpens(oneNoTrump, "major=5+")},
        {RecipeWords::tr("A major-suit game"), northOpens({}, {}, "hcp=25-27 major=8+")},
        {RecipeWords::tr("3NT"), northOpens("hcp=12+ balanced", "balanced", "hcp=25-28 spades=0-7 hearts=0-7")},
        {RecipeWords::tr("A slam"), northOpens("hcp=12+", {}, "hcp=33-36")},
        {RecipeWords::tr("Weak two"), northOpens(QStringList{weakSpades, weakHearts, weakDiamonds}.join(" or "), {})},
        {RecipeWords::tr("Pre-empt"),
         northOpens(QStringList{preemptIn("spades"), preemptIn("hearts"), preemptIn("diamonds"), preemptIn("clubs")}
                        .join(" or "),
                    {})}};
}

bool hasQuietOpponents(const Brief& brief) {
    return brief[Holder::East] == quietHand() && brief[Holder::West] == quietHand();
}

Brief withQuietOpponents(Brief brief, bool quiet) {
    if (quiet != hasQuietOpponents(brief))
        brief[Holder::East] = brief[Holder::West] = quiet ? quietHand() : Alternatives();
    return brief;
}

QList<HandRecipe> handRecipes() {
    return {{RecipeWords::tr("Any hand"), {}},
            {RecipeWords::tr("1NT opening"), hand(oneNoTrump)},
            {RecipeWords::tr("Weak 1NT opening"), hand("hcp=12-14 balanced")},
            {RecipeWords::tr("2NT opening"), hand("hcp=20-21 balanced")},
            {RecipeWords::tr("Strong 2♣"), hand("hcp=22+")},
            {RecipeWords::tr("1♠ opening"), hand("hcp=12-21 spades=5+ hearts=0-5 diamonds=0-5 clubs=0-5")},
            {RecipeWords::tr("1♥ opening"), hand("hcp=12-21 spades=0-4 hearts=5+ diamonds=0-4 clubs=0-4")},
            {RecipeWords::tr("Weak 2♠"), hand(weakSpades)},
            {RecipeWords::tr("Weak 2♥"), hand(weakHearts)},
            {RecipeWords::tr("Weak 2♦"), hand(weakDiamonds)}};
}

QString nameOfBrief(const Brief& brief, const QList<Recipe>& own) {
    for (int steps = 0; steps < 4; ++steps) {
        const Brief moved = brief.turnedBy(steps);
        for (const Recipe& recipe : own + lessonRecipes()) {
            if (recipe.brief == moved || recipe.brief == withQuietOpponents(moved, false))
                return recipe.name;
        }
    }
    return {};
}

} // namespace madang::bridge
