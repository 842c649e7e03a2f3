#pragma once

#include "core/table/table_session.h"
#include "widgets/page/messages/notice_bar.h"

class QAction;

namespace madang {

/// Says that the phones are somewhere else, and offers to ask them over.
Notice noticeOfGuestsElsewhere(Session& session);

/// What the host must know about a table's guests just now, with a way on. `newGame` lets them choose a table.
std::optional<Notice> noticeOfGuests(TableSession& table, QAction& newGame);

} // namespace madang
