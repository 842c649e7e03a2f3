#include "support/document_kit.h"
#include "games/bingo/model/bingo_game.h"

namespace madang::bingo {
namespace {

QByteArray fileWithMark(const QString& mark) {
    Chance chance(qHash(mark));
    Classroom classroom(chance);
    classroom.load({mark, {}, {Card::shuffled(chance)}, 1});
    return classroom.draft("bingo").bytes();
}

void typeMark(Model& model, const QString& mark) {
    dynamic_cast<BingoGame&>(model).classroom().amend(mark, 1);
}

QString markIn(Model& model) {
    const std::optional<ClassSet>& set = dynamic_cast<BingoGame&>(model).classroom().set();
    return set ? set->title : QString();
}

const bool kitIsAdded =
    test::addDocumentKit({"bingo", "bingo", "", "", "Ctrl+L", "Ctrl+L", fileWithMark, typeMark, markIn});

} // namespace
} // namespace madang::bingo
