#include "support/document_kit.h"
#include "games/editor/model/map_document.h"

namespace madang::editor {
namespace {

QByteArray fileWithMark(const QString& mark) {
    return "Title: " + mark.toUtf8() + "\n41\n15\n";
}

void typeMark(Model& model, const QString& mark) {
    dynamic_cast<MapDocument&>(model).rename(mark);
    dynamic_cast<MapDocument&>(model).endGesture();
}

QString markIn(Model& model) {
    return dynamic_cast<MapDocument&>(model).level().title;
}

const bool kitIsAdded =
    test::addDocumentKit({"editor", "tilt", "", "Ctrl+N", "Ctrl+1", "Ctrl+2", fileWithMark, typeMark, markIn});

} // namespace
} // namespace madang::editor
