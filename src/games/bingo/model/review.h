#pragma once

#include "games/bingo/model/bingo_game.h"
#include "games/bingo/model/judgement.h"

namespace madang::bingo {

/// Goes through a finished game call by call, with both cards in view, and finds the calls that gave something away.
/// At such a call, either continuation can be stepped through.
class Review : public QObject {
    Q_OBJECT

public:
    enum class Branch { Made, Better };

    /// How far a continuation has been stepped through.
    struct Excursion {
        Branch branch = Branch::Made;
        int calls = 1;

        bool operator==(const Excursion&) const = default;
    };

    /// The game must be over, and the Expert exact at its table. It is solved off the UI thread.
    explicit Review(const BingoGame& game, QObject* parent = nullptr);

    bool isReady() const { return !m_judgements.isEmpty(); }
    int callCount() const { return static_cast<int>(m_calls.size()); }
    int index() const { return m_index; }
    const Call& callAt(int call) const { return m_calls[call]; }

    /// It must be ready.
    const Judgement& judgementAt(int call) const { return m_judgements[call]; }
    /// With best play. Empty for a draw.
    std::optional<int> winnerAfter(int call) const;

    /// Of the present call.
    std::optional<Slip> slip() const { return m_judgements.value(m_index).slip; }
    const std::optional<Excursion>& excursion() const { return m_excursion; }

    /// The calls that are on the cards: up to the present one, or up to a slip and then along the excursion.
    QList<Call> callsShown() const;
    /// After those, with both cards, though they may have been hidden then.
    View view() const;

public slots:
    void goTo(int call);
    /// It stops at the continuation's end. Before its first call the excursion is over.
    void follow(madang::bingo::Review::Excursion excursion);

signals:
    void changed();

private:
    void openOnFirstSlip();

    Setup m_setup;
    QList<Call> m_calls;
    QList<Judgement> m_judgements;
    int m_index = 0;
    std::optional<Excursion> m_excursion;
    Job m_solving;
};

} // namespace madang::bingo
