#include "games/bingo/view/dialogs/ready_lists.h"

#include "games/bingo/model/lists/word_list.h"

#include <QLocale>
#include <QMap>

namespace madang::bingo {
namespace {

/// Each product once, with the sum whose factors are closest as its clue.
QString timesTables() {
    QMap<int, QString> sums;
    for (int low = 2; low <= 9; ++low) {
        for (int high = low; high <= 9; ++high)
            sums[low * high] = QString("%1 × %2").arg(low).arg(high);
    }
    QList<Entry> entries;
    for (const auto& [product, sum] : sums.asKeyValueRange())
        entries.append({QString::number(product), sum});
    return writeWordList(entries);
}

QString listOfResource(const QString& name) {
    return QString::fromUtf8(
        *readFile(":/bingo/words/" + name + '-' + QLocale().name().left(2) + ".txt", largestWordList));
}

} // namespace

QString textOf(ReadyList list) {
    if (list == ReadyList::TimesTables)
        return timesTables();
    return listOfResource(list == ReadyList::Animals ? "animals" : "fruit");
}

} // namespace madang::bingo
