#pragma once

#include "games/bingo/model/bingo_game.h"

namespace madang::bingo {

/// Goes through a finished game call by call, with both cards in view, and finds the calls that gave something away.
class Review : public QObject {
    Q_OBJECT

public:
    /// The game must be over, and the Expert exact at its table. It is solved off the UI thread.
    explicit Review(const BingoGame& game, QObject* parent = nullptr);

    bool isReady() const { return !m_solving.isRunning(); }
    int callCount() const { return static_cast<int>(m_calls.size()); }
    int index() const { return m_index; }

    /// With both cards, though they may have been hidden then.
    const Event& callAt(int call) const { return m_calls[call]; }
    std::optional<Slip> slipAt(int call) const { return m_slips.value(call); }

public slots:
    void goTo(int call);

signals:
    void changed();

private:
    QList<Event> m_calls;
    QList<std::optional<Slip>> m_slips;
    int m_index = 0;
    Job m_solving;
};

} // namespace madang::bingo
