#include "games/bingo/view/bingo_entry.h"

#include "games/bingo/view/bingo_tab.h"
#include "games/bingo/view/card_painting.h"
#include "games/bingo/view/panel/opponent_box.h"
#include "games/bingo/words/bingo_words.h"

#include <QCoreApplication>

namespace madang::bingo {
namespace {

struct BingoEntryWords {
    Q_DECLARE_TR_FUNCTIONS(BingoEntry)
};

} // namespace

PageEntry pageEntry() {
    return {.id = gameId,
            .title = [] { return BingoEntryWords::tr("Bingo"); },
            .tip = [] { return BingoEntryWords::tr("Click a number on your card, or type it and press Enter."); },
            .record =
                [](Records& records) {
                    return cardOfMatches(records, gameId, {allLevels.begin(), allLevels.end()});
                },
            .helpPicture = paintHelpPicture,
            .pageType = &BingoTab::staticMetaObject,
            .create = [](PageHost& host) { return new BingoTab(host); },
            .files = FileKind{classSetFilter, largestClassSet,
                              [](const QString& path, const QByteArray& bytes) {
                                  return path.endsWith(".bingo", Qt::CaseInsensitive) ||
                                         (bytes.startsWith('{') && bytes.contains(classSetType));
                              },
                              true},
            .makeModel = [] { return std::make_unique<BingoGame>(Chance(0)); }};
}

} // namespace madang::bingo
