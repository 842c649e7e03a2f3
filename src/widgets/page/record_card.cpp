#include "widgets/page/record_card.h"

#include <QCoreApplication>

namespace madang {
namespace {

struct RecordCardWords {
    Q_DECLARE_TR_FUNCTIONS(RecordCard)
};

} // namespace

RecordCard cardOfMatches(const Records& records, const QString& game, const QList<PlayedBy>& levels) {
    const Score all = records.scoreOf(game);
    RecordCard card{{{all.played(), RecordCardWords::tr("Played")},
                     {all.won, RecordCardWords::tr("Won")},
                     {all.bestStreak, RecordCardWords::tr("Best streak")}},
                    RecordCardWords::tr("Wins against the computer"),
                    {}};
    for (const PlayedBy level : levels) {
        const Score score = records.scoreOf(game, playedByNames[level]);
        card.bars.append({nameOf(level), score.won, score.played()});
    }

    QStringList notes;
    if (all.streak > 1)
        notes << RecordCardWords::tr("%n win(s) in a row now", nullptr, all.streak);
    if (all.drawn > 0)
        notes << RecordCardWords::tr("%n draw(s)", nullptr, all.drawn);
    if (all.helped > 0)
        notes << RecordCardWords::tr("%n game(s) with a hint or an undo", nullptr, all.helped);
    if (all.amongPeople > 0)
        notes << RecordCardWords::tr("%n game(s) among people", nullptr, all.amongPeople);
    card.footnote = notes.join(" · ");
    return card;
}

} // namespace madang
