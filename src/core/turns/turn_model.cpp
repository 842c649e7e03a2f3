#include "core/turns/turn_model.h"

namespace madang {

void TurnModel::closeQuestion() {
    m_question = static_cast<Question>(static_cast<std::uint64_t>(m_question) + 1);
}

void TurnModel::announce(const News& news) {
    const bool wasAnnouncing = std::exchange(m_announcing, true);
    if (news.jump != News::Jump::None)
        closeQuestion();
    if (news.jump == News::Jump::Rewind)
        emit rewound();
    else if (news.jump != News::Jump::None)
        emit switched();
    if (news.jump == News::Jump::Start)
        emit started();
    for (int index = news.firstMove; index < news.endOfMoves; ++index) {
        closeQuestion();
        emit played(index);
    }
    m_announcing = wasAnnouncing;
    emit cameToRest();
}

} // namespace madang
