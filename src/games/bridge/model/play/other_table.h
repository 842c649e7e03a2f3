#pragma once

#include "games/bridge/model/play/card_thinker.h"
#include "games/bridge/model/play/play_rules.h"

namespace madang::bridge {

/// Four computers who bid and play a board of a match, out of sight.
class OtherTable : public QObject {
    Q_OBJECT

public:
    explicit OtherTable(const QString& solver, QObject* parent = nullptr);

    /// It goes on if it is at that board already. Easy computers finish before this returns.
    void play(const Board& board, PlayedBy level, std::uint64_t seed);
    void stop();

signals:
    /// The score is North's and South's.
    void finished(int number, const madang::bridge::TableResult& result);

private:
    void goOn();

    CardThinker m_thinker;
    std::optional<Setup> m_setup;
    Position m_position;
};

} // namespace madang::bridge
