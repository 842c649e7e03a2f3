#pragma once

#include "games/bridge/model/set/set_document.h"
#include "widgets/page/page.h"

namespace madang::bridge {

/// The edits that a person can make to a set. It says on the page when one has done more than meets the eye.
class SetEditing : public QObject {
    Q_OBJECT

public:
    SetEditing(SetDocument& document, Page& page);

    void swapInBoard(Card one, Card other);
    void turnBoard();
    void moveBoard(int step);

    /// Each one seat further than the one before it.
    void turnEach();
    void renumber();
    /// Renumbers, with the dealer and vulnerability that go with each number.
    void standardise();

private:
    void editAll(const std::function<void(Board&, int index)>& change);
    void sayWithUndo(const Phrase& text);

    SetDocument& m_document;
    Page& m_page;
};

} // namespace madang::bridge
