#include "games/bridge/words/set_words.h"

#include "core/words/shortened.h"
#include "games/bridge/words/brief_words.h"

#include <QCoreApplication>

namespace madang::bridge {
namespace {

struct SetWords {
    Q_DECLARE_TR_FUNCTIONS(SetWords)
};

QString titleOf(const Origin& origin) {
    if (!origin.brief.allowsAnyDeal())
        return SetWords::tr("Dealt to your conditions");
    switch (origin.kind) {
    case Origin::Kind::Unknown: return {};
    case Origin::Kind::Pasted: return SetWords::tr("Pasted in");
    case Origin::Kind::File:
        return origin.fileName.isEmpty() ? SetWords::tr("From a file")
                                         : SetWords::tr("From “%1”").arg(shortened(origin.fileName, 24));
    case Origin::Kind::Dealt: break;
    }
    return origin.seed ? SetWords::tr("Dealt from a seed") : SetWords::tr("Dealt at random");
}

QString occasionOf(const Board& board) {
    return shortened(board.occasion.event, 20) + "  " + board.occasion.date.left(10);
}

} // namespace

QString placeOf(const SetDocument& document, const QString& documentName) {
    const Board* board = document.board();
    if (!board)
        return SetWords::tr("Bridge");
    if (document.link().path.isEmpty() && !board->occasion.event.isEmpty())
        return occasionOf(*board);
    const QString name = shortened(documentName, 22);
    return document.isUnsaved() ? SetWords::tr("%1 · not saved").arg(name) : name;
}

QString nameOfSet(const SetDocument& document, const QString& documentName, const QList<Recipe>& recipes) {
    if (!document.board() || !document.link().path.isEmpty())
        return documentName;
    const Board& first = document.boards().first();
    const QString name = first.occasion.event.isEmpty() ? nameOfBrief(document.set().originOf(first).brief, recipes)
                                                        : first.occasion.event;
    return name.isEmpty() ? documentName : shortened(name, 60).simplified();
}

QString titleOf(const SetDocument& document) {
    const Board* board = document.board();
    if (!board)
        return SetWords::tr("Welcome to the table");
    const bool inPlace = document.boardCount() > 1 && board->number == document.currentIndex() + 1;
    return inPlace ? SetWords::tr("Board %1 of %2").arg(board->number).arg(document.boardCount()) : titleOf(*board);
}

QString recordText(const SetDocument& document, Notation notation, bool allHandsShown) {
    const Board& board = *document.board();
    QStringList told;
    if (!board.occasion.event.isEmpty() && !document.link().path.isEmpty()) // or else placeOf() has it
        told << occasionOf(board);
    if (allHandsShown)
        told << linesOf(board.record, notation) << explanationsOf(board.record, notation);
    return told.join('\n');
}

QString whyNoAnalysis(const AnalysisScheduler& analysis, bool allHandsShown) {
    if (!analysis.canAnalyse())
        return describeMissingDds();
    if (!allHandsShown)
        return SetWords::tr("The analysis shows once all four hands are face up.");
    const std::optional<Analyst::Failure> failure = analysis.failureOfCurrentBoard();
    return failure ? describe(*failure) : QString();
}

Provenance provenanceOf(const BoardSet& set, const QList<Recipe>& recipes) {
    const Board& board = set.boards[set.index];
    Origin origin = set.originOf(board);
    const QString recipe = nameOfBrief(origin.brief, recipes);
    const std::optional<Seat> opener = std::exchange(origin.brief.dealer, std::nullopt); // the diagram shows it
    Provenance told{titleOf(origin), sentencesOf(origin.brief)};
    if (!recipe.isEmpty())
        told = {opener ? SetWords::tr("%1, %2", "a lesson and the seat that opens").arg(recipe, nameOf(*opener))
                       : recipe,
                {}};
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
        return SetWords::
            tr("Best for both sides (par): %2 would play %1, be doubled, finish %n trick(s) short and lose %3 points.",
               nullptr, -par.overtricks)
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
