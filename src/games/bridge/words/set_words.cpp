#include "games/bridge/words/set_words.h"

#include "core/words/shortened.h"
#include "games/bridge/words/brief_words.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct SetWords {
    Q_DECLARE_TR_FUNCTIONS(SetWords)
};

QString titleOf(const Origin& origin, const QString& recipe) {
    switch (origin.kind) {
    case Origin::Kind::Unknown: return {};
    case Origin::Kind::Pasted: return SetWords::tr("Pasted in");
    case Origin::Kind::File:
        return origin.fileName.isEmpty() ? SetWords::tr("From a file")
                                         : SetWords::tr("From “%1”").arg(shortened(origin.fileName, 24));
    case Origin::Kind::Dealt: break;
    }
    if (origin.brief.allowsAnyDeal())
        return origin.seed ? SetWords::tr("Dealt from a seed") : SetWords::tr("Dealt at random");
    return recipe.isEmpty() ? SetWords::tr("Dealt to your conditions") : SetWords::tr("Dealt to: %1").arg(recipe);
}

} // namespace

Provenance provenanceOf(const BoardSet& set, const QList<Recipe>& recipes) {
    const Board& board = set.boards[set.index];
    Origin origin = set.originOf(board);
    origin.brief.dealer.reset(); // the diagram shows it
    Provenance told{titleOf(origin, nameOfBrief(set.origins[board.origin].brief, recipes)), sentencesOf(origin.brief)};
    if (origin.seed)
        told.lines << SetWords::tr("Seed %1.").arg(*origin.seed);
    if (board.turns != 0)
        told.lines << SetWords::tr("Turned %n seat(s) clockwise.", nullptr, board.turns);
    if (board.altered)
        told.lines << SetWords::tr("Cards have been swapped since.");
    return told;
}

QString plainParText(const Analysis& analysis, Notation notation) {
    if (analysis.contracts.isEmpty())
        return SetWords::tr("Best for both sides (par): nobody bids.");
    const ParContract& par = analysis.contracts.first();
    const QString contract = QString::number(par.level) + signOf(par.strain, notation);
    const QString score = QString::number(std::abs(analysis.declarersScore()));
    if (par.overtricks < 0)
        return SetWords::tr("Best for both sides (par): %1 doubled by %2, %n trick(s) short, which costs %3.", nullptr,
                            -par.overtricks)
            .arg(contract, nameOf(par.declarers), score);
    if (par.overtricks > 0)
        return SetWords::tr("Best for both sides (par): %1 by %2, with %n extra trick(s), for %3.", nullptr,
                            par.overtricks)
            .arg(contract, nameOf(par.declarers), score);
    return SetWords::tr("Best for both sides (par): %1 by %2, just made, for %3.")
        .arg(contract, nameOf(par.declarers), score);
}

QString spokenTricks(const Analysis& analysis, Notation notation) {
    QStringList cells;
    for (const Seat seat : allSeats) {
        for (const Strain strain : allStrains)
            cells
                << QString("%1 %2 %3").arg(nameOf(seat), signOf(strain, notation)).arg(analysis.tricksOf(seat, strain));
    }
    return cells.join(", ");
}

} // namespace madang::bridge
