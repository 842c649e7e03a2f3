#include "games/bridge/words/play_words.h"

#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/model/play/minibridge.h"

namespace madang::bridge {

namespace {

/// A first game explains following and leading for this long. Trumping is explained whenever it comes up.
constexpr int tricksExplained = 4;

} // namespace

QString PlayWords::nameAt(Seat seat) const {
    if (m_view.mode == Mode::Explore)
        return bridge::nameOf(seat);
    return m_view.isDummy(seat) ? tr("Dummy") : m_seated.name(indexOf(seat));
}

QString PlayWords::captionAt(Seat seat) const {
    QStringList parts;
    if (m_view.mode != Mode::Explore)
        parts << initialOf(seat);
    if (seat == m_view.declarer)
        parts << tr("Declarer");
    else if (m_view.mode == Mode::Explore && m_view.isDummy(seat))
        parts << tr("Dummy");
    else if (m_view.mode != Mode::Explore && seat == partnerOf(m_view.home))
        parts << tr("Partner");
    if (m_view.sight.points)
        parts << tr("%n point(s)", nullptr, (*m_view.sight.points)[seat]);
    return parts.join(" · ");
}

QString PlayWords::place() const {
    QStringList parts{tr("Board %1").arg(m_view.number)};
    if (m_view.mode == Mode::Explore)
        parts << tr("Explore");
    parts << (m_view.mode == Mode::Minibridge ? tr("Minibridge") : bridge::nameOf(m_view.vulnerability));
    return parts.join(" · ");
}

QString PlayWords::turn() const {
    if (m_view.isOver())
        return m_view.contract ? tr("Review", "a game") : tr("No contract");
    const CardPlay& play = m_view.sight.play;
    const Seat chooser = m_view.contract ? play.chooser() : *m_view.declarer;
    if (m_view.mode == Mode::Explore)
        return tr("%1 to play").arg(nameAt(play.turn()));
    if (chooser != m_view.home)
        return m_seated.turnOf(indexOf(chooser));
    if (!m_view.contract)
        return tr("Choose the contract");
    return play.turn() == m_view.home ? tr("Your card", "to be played") : tr("Play from dummy");
}

QString PlayWords::task() const {
    const CardPlay& play = m_view.sight.play;
    if (!m_view.contract)
        return tr("Your side has %n point(s).", nullptr,
                  (*m_view.sight.points)[m_view.home] + (*m_view.sight.points)[partnerOf(m_view.home)]);
    if (!play.suitLed())
        return tr("Lead any card.");
    const QString led = signOf(*play.suitLed(), m_notation);
    return m_view.sight.legalCards().length(*play.suitLed()) > 0 ? tr("Follow suit: %1").arg(led)
                                                                 : tr("No %1 left, so play any card.").arg(led);
}

QString PlayWords::lesson() const {
    const CardPlay& play = m_view.sight.play;
    if (!m_view.contract)
        return tr(
            "A trick is a round of one card each, and trumps are a suit that beats the rest. Your side has more points (A 4, K 3, Q 2, J 1), so you choose. With eight ♠ or eight ♥ between you, make that suit trumps, and otherwise take NT. Game scores far more than a part score: try it with 25 points.");
    if (play.suitLed() && m_view.sight.legalCards().length(*play.suitLed()) == 0)
        return std::ranges::none_of(cardsOf(m_view.sight.legalCards()),
                                    [&](Card card) { return isTrump(card.suit, play.trumps()); })
                   ? tr("You cannot win this trick, so throw away a card that you do not need.")
                   : tr("Trumps are %1. Even the lowest trump beats every card of another suit.")
                         .arg(signOf(play.trumps(), m_notation));
    if (play.tricksDone() >= tricksExplained)
        return {};
    if (play.turn() == play.dummy())
        return tr(
            "Your partner's hand lies open, and is called dummy. You choose its cards too. A trick that it wins is yours.");
    if (!play.suitLed())
        return play.count() == 0
                   ? tr("You and the player opposite try to stop declarer. You begin: a low card of your longest suit is a good start.")
                   : tr("Whoever wins a trick leads to the next. Aces are high.");
    return tr(
        "A trick is one card from each player, clockwise. You must play the suit that was led if you can, and its highest card wins.");
}

QString PlayWords::whyNot(Card card) const {
    const CardPlay& play = m_view.sight.play;
    if (!m_view.contract)
        return tr("Choose the contract first.");
    if (card.isIn(*m_view.sight.hands[play.turn()]))
        return tr("You must follow suit while you can: %1").arg(signOf(*play.suitLed(), m_notation));
    if (m_view.mode == Mode::Explore)
        return turn();
    return play.turn() == m_view.home ? tr("Play from your own hand.")
                                      : tr("It is dummy's turn. Play a card at the top.");
}

QString PlayWords::nameOf(const Contract& contract) const {
    const QString strain = signOf(contract.strain, m_notation);
    if (m_view.mode != Mode::Minibridge)
        return textOf(contract, m_notation);
    return (contract.level > 1 ? tr("Game in %1") : tr("Part score in %1")).arg(strain);
}

QString PlayWords::contract() const {
    return m_view.contract ? nameOf(*m_view.contract) : tr("Minibridge");
}

QString PlayWords::need() const {
    if (!m_view.contract)
        return tr("The side with more points declares.");
    const int needed = m_view.contract->tricksNeeded();
    if (m_view.mode == Mode::Explore)
        return tr("Declarer needs %1 of the 13 tricks.").arg(needed);
    return m_view.homeDeclares() ? tr("You need %1 of the 13 tricks.").arg(needed)
                                 : tr("Your side needs %n trick(s) to defeat it.", nullptr, handSize + 1 - needed);
}

QString PlayWords::tricksSoFar() const {
    if (!m_view.contract)
        return {};
    const int declarers = m_view.declarersTricks();
    const int defenders = m_view.defendersTricks();
    if (m_view.mode == Mode::Explore)
        return tr("Declarer %1, defenders %2").arg(declarers).arg(defenders);
    return tr("Your side has won %1, and theirs %2.")
        .arg(m_view.homeDeclares() ? declarers : defenders)
        .arg(m_view.homeDeclares() ? defenders : declarers);
}

QString PlayWords::sentence(Seat seat, const QString& you, const QString& other, const QString& what) const {
    return seat == m_view.home && m_view.mode != Mode::Explore ? you.arg(what) : other.arg(nameAt(seat), what);
}

QStringList PlayWords::linesOf(const Event& event) const {
    if (const auto* contract = std::get_if<Contract>(&event.choice))
        return {sentence(event.seat, tr("You choose: %1"), tr("%1 chooses: %2"), nameOf(*contract))};
    const CardPlay& play = event.after.sight.play;
    if (std::holds_alternative<Claim>(event.choice))
        return {tr("The last %n trick(s) are claimed.", nullptr, play.tricksLeft())};
    const QString card = textOf(std::get<Card>(event.choice), m_notation);
    QStringList lines{play.openTrick().size() == 1
                          ? sentence(event.seat, tr("You lead %1."), tr("%1 leads %2."), card)
                          : sentence(event.seat, tr("You play %1."), tr("%1 plays %2."), card)};
    if (play.openTrick().empty())
        lines << sentence(play.turn(), tr("You win trick %1."), tr("%1 wins trick %2."),
                          QString::number(play.tricksDone()));
    return lines;
}

QString PlayWords::outcome() const {
    if (!m_view.contract)
        return tr("20 points each");
    const int over = m_view.declarersTricks() - m_view.contract->tricksNeeded();
    if (m_view.mode != Mode::Explore && m_view.homeScore() > 0)
        return m_view.homeDeclares() ? tr("You made it!") : tr("You defeated it!");
    return over >= 0 ? tr("Declarer made it") : tr("%n trick(s) short", nullptr, -over);
}

QString PlayWords::summary(const std::optional<Review>& review) const {
    if (!m_view.contract)
        return tr("Neither side has more, so there is no contract.");
    const QString score = (m_view.mode == Mode::Explore ? tr("Declarer scores %1.") : tr("Your side scores %1."))
                              .arg(signedScore(m_view.homeScore()));
    const QString taken = review ? tr("Tricks for declarer: %1. With best play by everyone: %2.")
                                       .arg(m_view.declarersTricks())
                                       .arg(review->bestTricks)
                                 : tr("Tricks for declarer: %1.").arg(m_view.declarersTricks());
    return taken + '\n' + score;
}

QString signedScore(int score) {
    return score == 0 ? "0" : QString::asprintf("%+d", score).replace('-', u'−');
}

QString describeMissingSolver() {
    return PlayWords::tr(
        "Madang was built without the DDS library, so there is no Expert, claim, review or count of tricks.");
}

} // namespace madang::bridge
