#pragma once

#include "core/documents/document.h"
#include "core/turns/history.h"
#include "core/turns/seats.h"
#include "games/bingo/model/classroom/class_set.h"
#include <QMap>

namespace madang::bingo {

constexpr auto classSetType = "madang-bingo-set";
constexpr qint64 largestClassSet = 4 * mebibyte;

/// One round of calls for a class.
struct Round {
    QList<int> order;       ///< every entry once
    int called = 0;         ///< how many of them have been shown
    bool showsClue = false; ///< of the next, whose word is still to come

    QMap<int, Marks> marks = {}; ///< by the number of a card on a phone: what its pupil has marked
    QMap<int, int> shouts = {};  ///< the same: after how many calls they last pressed Bingo

    QList<int> calls() const { return order.first(called); }
    bool isOver() const { return called == order.size(); }
};

/// A card on a phone. It is never one of the set's, which may have been printed, and is numbered after them.
struct PhoneCard {
    GuestId pupil = {};
    Card card;
};

/// A class's set, which is a document, and the rounds that are called from it. Undo steps back through a round, and
/// from its start to the round before.
class Classroom : public Document {
    Q_OBJECT

public:
    explicit Classroom(const Chance& chance, QObject* parent = nullptr) : Document(parent), m_chance(chance) {}

    const std::optional<ClassSet>& set() const { return m_set; }
    const Round& round() const { return m_rounds.current(); }

    /// Whether the caller's screen is up, in place of the table.
    bool isInSession() const { return m_inSession; }
    void setInSession(bool on);

    void load(const ClassSet& loaded, const FileLink& from = {});

    /// Other words for the same cards, which therefore still match those that were printed.
    void amend(const QString& title, int target);

    /// Whoever has none gets a new card, or that of someone who has left.
    void giveCardsTo(const QList<GuestId>& pupils);
    int cardCount() const { return static_cast<int>(m_set->cards.size() + m_phoneCards.size()); }
    /// Numbers start at 1.
    Card cardNumbered(int number) const;
    std::optional<int> numberOf(GuestId pupil) const;
    std::optional<GuestId> pupilWith(int number) const;
    void mark(int number, int cell, bool marked);
    void shout(int number);
    bool hasShoutedRight(int number) const;
    /// The cards whose shouts were right, the earliest first.
    QList<int> winners() const;
    /// It closes with the round, so that a late mark does not land in the next.
    Question question() const { return static_cast<Question>(m_roundsBegun); }

    Reader reader() override;
    Draft draft(const QString& suffix) override;
    qint64 largestFile() const override { return largestClassSet; }
    const FileLink& link() const override { return m_link; }
    void setLink(const FileLink& now) override;
    bool isEdited() const override { return m_edited; }

    Step undoStep() const override;
    Step redoStep() const override { return Step::Nothing; }
    Snapshot snapshot() const override;
    Restoration prepareRestore(const QJsonObject& save) override;

public slots:
    /// Shows the next clue, or else the next word.
    void callNext();
    void newRound();
    void undo() override;
    void redo() override {}

signals:
    void shouted(int number);

private:
    void take(const std::optional<ClassSet>& taken);

    Chance m_chance;
    std::optional<ClassSet> m_set;
    QJsonObject m_setSaved; ///< made once, not at every call
    History<Round> m_rounds{Round()};
    QList<PhoneCard> m_phoneCards;
    std::uint64_t m_roundsBegun = 0;
    FileLink m_link;
    bool m_edited = false;
    bool m_inSession = false;
};

} // namespace madang::bingo
