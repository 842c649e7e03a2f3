#pragma once

#include "games/bridge/model/formats/board_file.h"
#include "widgets/page/messages/notice_bar.h"

namespace madang::bridge {

/// Names the first few boards, and offers a list of them all in a dialog over the page.
Notice noticeOfSkipped(const QList<Skipped>& skipped, QWidget* page);

} // namespace madang::bridge
