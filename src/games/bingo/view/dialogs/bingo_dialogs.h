#pragma once

#include "core/table/table_session.h"
#include "games/bingo/model/card_draft.h"
#include "games/bingo/model/classroom/class_set.h"
#include "games/bingo/model/lists/kept_list.h"
#include "games/bingo/model/options.h"

class QWidget;

namespace madang::bingo {

/// Each opens a dialog, and calls its function if the user goes ahead.
void askForOptions(QWidget* parent, TableSession& table, const Options& last, KeptList& kept,
                   const std::function<void(const Options&)>& use);
void askForCard(QWidget* parent, const CardDraft& start, const Pool& pool, std::uint64_t seed,
                const std::function<void(const Card&)>& use);

/// If only its title or its lines are changed, the set keeps its cards.
void askForClassSet(QWidget* parent, const std::optional<ClassSet>& last, KeptList& kept, std::uint64_t seed,
                    const std::function<void(const ClassSet&)>& use);

} // namespace madang::bingo
