#include "games/bridge/words/play_words.h"

#include "core/words/sentences.h"
#include "games/bridge/model/dealing/conditions.h"
#include "games/bridge/words/bidding_words.h"
#include "games/bridge/words/board_words.h"

namespace madang::bridge {

namespace {

/// A first game explains following and leading for this long. Trumping is explained whenever it comes up.
constexpr int tricksExplained = 2;

} // namespace

PlayWords::PlayWords(SeatedPlayers seated, View view, Notation notation)
    : m_seated(std::move(seated)), m_view(std::move(view)), m_notation(notation) {
    for (int seat = 0; seat < m_seated.size(); ++seat) {
        if (m_seated.isYou(seat) || (m_seated.players()[seat].isPerson() && !sharesScreen(m_seated.players())))
            m_reader = allSeats.at(seat);
    }
}

QString PlayWords::playerAt(Seat seat) const {
    return m_view.mode == Mode::Explore ? bridge::nameOf(seat) : m_seated.isolatedName(indexOf(seat));
}

QString PlayWords::nameAt(Seat seat) const {
    if (m_view.mode == Mode::Explore)
        return bridge::nameOf(seat);
    return m_view.isDummy(seat) && !m_seated.players()[indexOf(seat)].isPerson() ? tr("Dummy")
                                                                                 : m_seated.name(indexOf(seat));
}

QString PlayWords::captionAt(Seat seat) const {
    QStringList parts;
    if (m_view.mode != Mode::Explore)
        parts << initialOf(seat);
    if (seat == m_view.declarer)
        parts << tr("Declarer");
    else if (m_view.isDummy(seat) && nameAt(seat) != tr("Dummy"))
        parts << tr("Dummy");
    else if (m_reader == partnerOf(seat))
        parts << tr("Partner");
    if (m_view.sight.points)
        parts << tr("%n point(s)", nullptr, (*m_view.sight.points)[seat]);
    return parts.join(" · ");
}

QString PlayWords::way() const {
    switch (m_view.mode) {
    case Mode::Minibridge: return tr("Minibridge");
    case Mode::Explore: return tr("Explore");
    case Mode::Practice: return tr("Bidding practice");
    default: return tr("Bridge");
    }
}

QString PlayWords::place() const {
    QStringList parts{m_view.mode == Mode::Practice ? way() : tr("Board %1").arg(m_view.number)};
    if (m_view.mode == Mode::Explore)
        parts << way();
    parts << (m_view.mode == Mode::Minibridge ? way() : bridge::nameOf(m_view.vulnerability));
    return parts.join(" · ");
}

QString PlayWords::turn() const {
    if (m_view.isOver() && m_view.mode == Mode::Practice)
        return tr("The coach's answer");
    if (m_view.isOver())
        return m_view.contract ? tr("Review", "a game") : tr("No contract");
    if (m_view.mode == Mode::Explore)
        return tr("%1 to play").arg(nameAt(m_view.turn()));
    if (m_view.actor != m_reader)
        return m_seated.turnOf(indexOf(*m_view.actor));
    if (!m_view.contract)
        return m_view.isBidding ? tr("Your call") : tr("Choose the contract");
    if (m_view.turn() == m_reader)
        return tr("Your turn to play");
    return m_view.isDummy(m_view.turn()) ? tr("Play from dummy") : tr("Play for partner");
}

QString PlayWords::task() const {
    const Sight& sight = m_view.sight;
    if (!m_view.contract && sight.points)
        return tr("Your side has %n point(s).", nullptr,
                  (*sight.points)[m_view.turn()] + (*sight.points)[partnerOf(m_view.turn())]);
    if (!m_view.contract)
        return tr("You hold %n point(s).", nullptr, sight.hands[m_view.turn()]->points());
    if (!sight.play.suitLed())
        return tr("Lead any card.");
    const QString led = signOf(*sight.play.suitLed(), m_notation);
    return sight.legalCards().length(*sight.play.suitLed()) > 0 ? tr("Follow suit: %1").arg(led)
                                                                : tr("No %1 left, so play any card.").arg(led);
}

QStringList PlayWords::lesson() const {
    const CardPlay& play = m_view.sight.play;
    if (!m_view.contract)
        return {
            tr("You and the player opposite are a side, and you win tricks together: a trick is one card from each player."),
            tr("An ace counts 4 points, a king 3, a queen 2 and a jack 1, and your side has more, so you set the goal."),
            tr("Trumps are a suit that beats the rest: take ♠ or ♥ if your two hands hold eight, and otherwise NT, no trumps."),
            tr("Game needs more tricks than a part score and scores far more, so try it with 25 points.")};
    const Hand legal = m_view.sight.legalCards();
    if (play.suitLed() && legal.length(*play.suitLed()) == 0) {
        if (play.trumps() != Strain::NoTrump && legal.length(allSuits.at(indexOf(play.trumps()))) > 0)
            return {tr("Trumps are %1. Even the lowest trump beats every card of another suit.")
                        .arg(signOf(play.trumps(), m_notation))};
        return {tr("You cannot win this trick, so throw away a card that you do not need.")};
    }
    if (play.tricksDone() >= tricksExplained)
        return {};
    if (!play.suitLed())
        return {play.count() == 0 ? tr("You lead first: a low card of your longest suit is a good start.")
                                  : tr("Whoever wins a trick starts the next one. The ace is the highest card.")};
    if (play.turn() == play.dummy())
        return {tr("You are declarer, so you also choose the cards of your partner's open hand, called dummy.")};
    if (play.winnerOf(play.openTrick()).card.suit != play.suitLed())
        return {tr("A trump is winning this trick, but you must still play the suit that was led.")};
    return {tr("Play the suit that was led if you can: its highest card wins the trick.")};
}

QString PlayWords::whyNot(Card card) const {
    const CardPlay& play = m_view.sight.play;
    if (!m_view.contract)
        return tr("Choose the contract first.");
    if (card.isIn(m_view.sight.hands[play.turn()].value_or(Hand())))
        return tr("You must follow suit while you can: %1").arg(signOf(*play.suitLed(), m_notation));
    if (m_view.mode == Mode::Explore)
        return turn();
    return play.turn() == m_view.actor ? tr("Play from your own hand.")
                                       : tr("It is your partner's turn, so play from that hand.");
}

QString PlayWords::nameOf(const Contract& contract) const {
    if (m_view.mode != Mode::Minibridge)
        return textOf(contract, m_notation);
    return (contract.level > 1 ? tr("Game in %1") : tr("Part score in %1")).arg(signOf(contract.strain, m_notation));
}

QString PlayWords::contract() const {
    return m_view.contract ? nameOf(*m_view.contract) : way();
}

QString PlayWords::need() const {
    if (!m_view.contract)
        return m_view.mode == Mode::Minibridge ? tr("The side with more points declares.") : QString();
    if (m_view.isOver())
        return {};
    const int needed = m_view.contract->tricksNeeded();
    if (!m_reader)
        return tr("Declarer needs %1 of the 13 tricks.").arg(needed);
    return m_view.declares(*m_reader) ? tr("You need %1 of the 13 tricks.").arg(needed)
                                      : tr("Your side needs %n trick(s) to defeat it.", nullptr, handSize + 1 - needed);
}

QString PlayWords::tricksSoFar() const {
    if (!m_view.contract)
        return {};
    const int declarers = m_view.declarersTricks();
    const int defenders = m_view.defendersTricks();
    if (!m_reader)
        return tr("Declarer %1, defenders %2").arg(declarers).arg(defenders);
    const bool declares = m_view.declares(*m_reader);
    return tr("Your side has won %1, and theirs %2.")
        .arg(declares ? declarers : defenders)
        .arg(declares ? defenders : declarers);
}

QString PlayWords::dealt() const {
    QStringList sentences{tr("%1.", "a sentence").arg(place())};
    for (const Seat seat : allSeats) {
        if (m_view.sight.hands[seat])
            sentences
                << tr("%1: %2.", "a player and their cards").arg(nameAt(seat), spokenName(*m_view.sight.hands[seat]));
    }
    return runTogether(sentences);
}

QString PlayWords::sentence(Seat seat, const QString& you, const QString& other, const QString& what) const {
    const bool isDummys = m_view.isDummy(seat) && m_view.mode != Mode::Explore;
    return seat == m_reader ? you.arg(what) : other.arg(isDummys ? tr("Dummy") : playerAt(seat), what);
}

QStringList PlayWords::linesOf(const Event& event) const {
    const auto say = [&](const QString& you, const QString& other, const QString& what) {
        return event.seat == m_reader ? you.arg(what) : other.arg(playerAt(event.seat), what);
    };
    if (const auto* contract = std::get_if<Contract>(&event.choice))
        return {say(tr("You choose: %1"), tr("%1 chooses: %2"), nameOf(*contract))};
    if (const auto* call = std::get_if<Call>(&event.choice)) {
        QStringList lines{say(tr("You call: %1"), tr("%1 calls: %2"), BiddingWords(m_notation).nameOf(*call))};
        if (event.after.contract)
            lines << tr("The contract is %1.").arg(nameOf(*event.after.contract));
        return lines;
    }
    const CardPlay& play = event.after.sight.play;
    if (const auto* claim = std::get_if<Claim>(&event.choice))
        return {tr("%1 of the last %n trick(s) claimed.", nullptr, play.tricksLeft())
                    .arg(std::min(claim->tricks(), play.tricksLeft()))};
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
        return m_view.mode == Mode::Minibridge ? tr("20 points each") : tr("Passed out");
    const int over = m_view.declarersTricks() - m_view.contract->tricksNeeded();
    if (m_reader && m_view.scoreFor(*m_reader) > 0)
        return m_view.declares(*m_reader) ? tr("You made it!") : tr("You defeated it!");
    return over >= 0 ? tr("Declarer made it") : tr("%n trick(s) short", nullptr, -over);
}

QString PlayWords::summary(const std::optional<Review>& review) const {
    if (!m_view.contract)
        return m_view.mode == Mode::Minibridge ? tr("Neither side has more, so there is no contract.")
                                               : tr("Nobody bid, so nobody scores.");
    const QString score = m_reader ? tr("Your side scores %1.").arg(signedScore(m_view.scoreFor(*m_reader)))
                                   : tr("Declarer scores %1.").arg(signedScore(m_view.declarersScore().total()));
    const QString taken = review ? tr("Tricks for declarer: %1. With best play by everyone: %2.")
                                       .arg(m_view.declarersTricks())
                                       .arg(review->bestTricks)
                                 : tr("Tricks for declarer: %1.").arg(m_view.declarersTricks());
    return runTogether({taken, score});
}

QString signedScore(int score) {
    return score == 0 ? "0" : QString::asprintf("%+d", score).replace('-', u'−');
}

QString describeMissingSolver() {
    return PlayWords::tr(
        "Madang was built without the DDS library, so there is no Expert, review of the cards or count of tricks.");
}

} // namespace madang::bridge
