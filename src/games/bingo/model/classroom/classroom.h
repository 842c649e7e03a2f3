#pragma once

#include "core/documents/document.h"
#include "core/turns/history.h"
#include "core/turns/seats.h"
#include "games/bingo/model/classroom/progress.h"

namespace madang::bingo {

constexpr auto classSetType = "madang-bingo-set";
constexpr qint64 largestClassSet = 4 * mebibyte;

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

    /// Whether the class's page is up, in place of the table.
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
    std::optional<GuestId> pupilWith(int number) const;

    /// A pupil's seat is the place of their card among those on phones.
    std::optional<int> seatOf(GuestId pupil) const;

    /// The only way in which a pupil changes a round. Every seat may act at once.
    Ruling act(const Intent<PupilChoice>& intent);
    ClassView view() const { return viewOf(*m_set, round()); }
    PupilView viewAt(int seat) const { return viewOf(*m_set, round(), cardAt(seat)); }

    ClaimVerdict verdictOnCard(int number) const;
    /// By the call on which their claims were made, and then by who was first.
    QList<int> cardsWith(ClaimVerdict verdict) const;
    QList<int> winners() const { return cardsWith(ClaimVerdict::Right); }
    /// Puts a printed card among the winners, if it has won.
    void honour(int number);

    /// Of this round once somebody has won it or all is called, and of the last one until this one has begun.
    std::optional<Stumbles> stumbles() const;

    /// It closes with the round, so that a late mark does not land in the next.
    Question question() const { return static_cast<Question>(m_roundsBegun); }

    Reader reader() override;
    Draft draft(const QString& suffix) override;
    qint64 largestFile() const override { return largestClassSet; }
    const FileLink& link() const override { return m_link; }
    void setLink(const FileLink& now) override;
    bool isEdited() const override { return m_edited; }

    std::optional<Phrase> lossToOtherVersion() const override;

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
    /// The teacher has begun a set or a round, or has come back to the class.
    void started();

    /// A card's claim was made, or has waited for an answer that is now shown.
    void claimHeard(int number);

private:
    NumberedCard cardAt(int seat) const;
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
