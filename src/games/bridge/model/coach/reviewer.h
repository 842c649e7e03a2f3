#pragma once

#include "games/bridge/model/coach/review.h"
#include "games/bridge/model/play/expert_player.h"

#include <QMap>
#include <map>

namespace madang::bridge {

/// Goes through a play with the solver: first for the cards that cost a trick, then for whether their players could
/// have known, and on request for how a better card would have gone on.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(const QString& solver, QObject* parent = nullptr);

    /// `sights` has what a person saw, by the index of each card that one chose.
    void begin(const Deal& deal, const CardPlay& play, const QMap<int, Sight>& sights, std::uint64_t seed);
    void stop();

    /// Once all is known.
    const std::optional<Review>& review() const { return m_review; }

    /// Answered by lineFound(). The slip is one of the review's.
    void findLine(const Slip& slip);

signals:
    void reviewed();
    /// The whole play, with the better card at that index and the best by everyone after it.
    void lineFound(const madang::bridge::CardPlay& line, int from);

private:
    void goOn();
    void judge();
    void extendLine();

    CardSolver m_solver;
    Deal m_deal{};
    std::optional<CardPlay> m_play;
    QMap<int, Sight> m_sights;
    std::uint64_t m_seed = 0;

    QList<CardProblem> m_awaited;
    std::optional<Review> m_draft;
    std::map<int, ExpertTrial> m_trials; ///< by the index of a slip's card
    std::optional<Review> m_review;
    std::optional<CardPlay> m_line;
    int m_lineFrom = 0;
};

} // namespace madang::bridge
