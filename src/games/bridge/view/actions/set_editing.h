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

    /// Each one seat further than the one before it, and with the dealer and vulnerability of its number.
    void turnEach();
    /// From 1. A board that had the dealer and vulnerability of its number gets those of its new one.
    void renumber();
    void noteAuctionsFilled(int leftAlone);

private:
    /// Whether its auction or its conditions depend on which hand is the dealer.
    bool needsItsDealer(const Board& board) const;
    void editAll(const std::function<void(Board&, int index)>& change);
    void sayWithUndo(const Phrase& text);

    SetDocument& m_document;
    Page& m_page;
};

} // namespace madang::bridge
