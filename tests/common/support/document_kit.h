#pragma once

#include "support/window_driver.h"

namespace madang::test {

/// What a test of all documents needs to know of one kind. Each game with one adds it in tests/<id>/document_kit.cpp.
/// A mark is a word that stands for a person's work, in some field of the document.
struct DocumentKit {
    const char* tab;
    const char* suffix;
    const char* keysFirst;     ///< to press once, at the first launch. May be empty
    const char* keysToReplace; ///< they put a new document in its place. May be empty
    const char* keysToHide;    ///< they put something else in front of it
    const char* keysToShow;    ///< and bring it back
    QByteArray (*fileWith)(const QString& mark);
    void (*type)(Model& model, const QString& mark);
    QString (*markIn)(Model& model);
};

inline QList<DocumentKit>& documentKits() {
    static QList<DocumentKit> all;
    return all;
}

inline bool addDocumentKit(const DocumentKit& kit) noexcept {
    documentKits().append(kit);
    return true;
}

} // namespace madang::test
