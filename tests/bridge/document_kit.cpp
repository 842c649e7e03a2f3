#include "support/document_kit.h"
#include "games/bridge/model/bridge_model.h"

namespace madang::bridge {
namespace {

QByteArray fileWithMark(const QString& mark) {
    return "[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"]\n{" + mark.toUtf8() + "}\n";
}

void typeMark(Model& model, const QString& mark) {
    dynamic_cast<BridgeModel&>(model).document().editBoard([&](Board& board) { board.record.note = mark; });
}

QString markIn(Model& model) {
    const Board* board = dynamic_cast<BridgeModel&>(model).document().board();
    return board ? board->record.note : QString();
}

const bool kitIsAdded =
    test::addDocumentKit({"bridge", "pbn", "F2", "Ctrl+N", "F5", "Esc", fileWithMark, typeMark, markIn});

} // namespace
} // namespace madang::bridge
