#include "games/bridge/words/bridge_phones.h"

#include "core/table/phone_game.h"
#include "games/bridge/model/play/minibridge.h"
#include "games/bridge/words/bidding_words.h"
#include "games/bridge/words/board_words.h"
#include "games/bridge/words/play_words.h"
#include "games/bridge/words/score_words.h"

namespace madang::bridge {

namespace {

/// Bridge on a phone.
struct BridgePhone {
    Q_DECLARE_TR_FUNCTIONS(BridgePhone)

public:
    static constexpr Rgb felt = 0x17543C;

    static int moverOf(const Event& event) { return indexOf(*event.before.actor); }

    static QString verdict(const SeatedPlayers& seated, const View& view) {
        return PlayWords(seated, view, notation).outcome();
    }

    static QList<PhoneDisplay::Remark> newsOf(const Event& event, const PhonePlace& place) {
        const QStringList lines = PlayWords(place.seated, event.after, notation).linesOf(event);
        if (std::holds_alternative<Card>(event.choice))
            return lines.size() > 1 ? QList{place.remarkOn(indexOf(event.after.sight.play.turn()), lines.last())}
                                    : QList<PhoneDisplay::Remark>();
        QString text = lines.first();
        if (const auto* call = std::get_if<Call>(&event.choice); call && call->kind != Call::Kind::Pass)
            text += " · " +
                    BiddingWords(notation).describe(Bidding::of(*event.after.sight.auction).standing().meanings.last());
        return {place.remarkOn(indexOf(event.seat), text)};
    }

    static void fill(PhoneDisplay& display, const View& view, const QList<Event>& /*recent*/, const PhonePlace& place) {
        const PlayWords words(place.seated, view, notation);
        QStringList subtitle{view.contract ? words.contract() : words.place()};
        if (words.reader())
            subtitle.prepend(nameOf(*words.reader()));
        display.ground = felt;
        display.subtitle = subtitle.join(" · ");
        display.help = help(view.mode);
        display.note = view.isOver() ? words.summary({}) : words.tricksSoFar();
        display.footnote = view.isOver() ? arithmeticOf(view) : words.need();
        layOutHands(display, view, words, place.isAsked && view.contract ? std::optional(view.turn()) : std::nullopt);
        if (view.isBidding)
            listCalls(display, *view.sight.auction, words);
        else if (view.contract && !view.isOver())
            layOutTrick(display, view.sight.play, words);
        if (!place.isAsked)
            return;
        display.title = words.turn();
        QStringList notes{words.task(), view.isBidding ? lastCallsOf(*view.sight.auction, words) : words.tricksSoFar()};
        notes.removeAll(QString());
        display.note = notes.join(" · ");
        if (view.isBidding)
            askForCall(display, *view.sight.auction);
        else if (view.contract)
            askForCard(display, view.sight);
        else
            askForContract(display, *view.declarer, words);
    }

    static Choice choiceOf(Tap tap, const View& view) {
        const auto number = static_cast<int>(tap);
        if (view.isBidding)
            return allCalls().at(number);
        if (view.contract)
            return Card{allSuits.at(number / rankCount), static_cast<std::uint8_t>(number % rankCount)};
        return minibridgeContracts(*view.declarer).at(number);
    }

private:
    using Key = PhoneDisplay::Key;
    static constexpr Notation notation = Notation::Symbols;

    /// The bids a strain at a time, and then a pass, a double and a redouble. A call's tap is its place here.
    static QList<Call> allCalls() {
        QList<Call> calls;
        for (const Strain strain : strainsByRank) {
            for (int level = 1; level <= highestLevel; ++level)
                calls << Call::bid(level, strain);
        }
        return calls << Call() << Call{Call::Kind::Double} << Call{Call::Kind::Redouble};
    }

    static Key::Look lookOf(Strain strain) {
        return strain == Strain::Hearts || strain == Strain::Diamonds ? Key::Look::Red : Key::Look::Plain;
    }

    static Key keyOf(Card card) {
        return {nameOfRank(card.rank, notation) + '\n' + signOf(card.suit, notation), {}, lookOf(strainOf(card.suit))};
    }

    static QStringList help(Mode mode) {
        return {
            mode == Mode::Minibridge
                ? tr("The side with more points chooses trumps, and how many tricks it aims for.")
                : tr("Bid to name trumps and how many tricks past six your side will take. Three passes end the bidding."),
            tr("A trick is one card from each player. Follow suit if you can. The highest trump wins it, or else the highest card of the suit led."),
            tr("Your partner sits opposite. Declarer also plays the partner's open hand, called dummy.")};
    }

    static QString arithmeticOf(const View& view) {
        QStringList lines;
        for (const ScoreWords::Line& line : view.contract ? ScoreWords::linesOf(view) : QList<ScoreWords::Line>())
            lines << tr("%1: %2", "a part of a score").arg(line.what).arg(line.points);
        return lines.join(" · ");
    }

    /// The reader's own last, and without the one that is being played from.
    static void layOutHands(PhoneDisplay& display, const View& view, const PlayWords& words,
                            std::optional<Seat> asked) {
        for (int steps = 1; steps <= 4; ++steps) {
            const Seat seat = clockwise(words.reader().value_or(Seat::South), steps);
            if (!view.sight.hands[seat] || seat == asked)
                continue;
            PhoneDisplay::Rack rack{seat == words.reader() ? tr("Your hand")
                                                           : words.nameAt(seat) + " · " + words.captionAt(seat)};
            for (const Card card :
                 cardsInHandOrder(view.sight.hands[seat]->without(view.isOver() ? Hand() : view.sight.play.gone()),
                                  view.sight.play.trumps()))
                rack.cards << keyOf(card);
            display.racks << rack;
        }
    }

    /// The bidding box may push the whole auction out of sight.
    static QString lastCallsOf(const HeardAuction& auction, const PlayWords& words) {
        QStringList calls;
        for (int index = std::max(0, static_cast<int>(auction.calls.size()) - 3); index < auction.calls.size(); ++index)
            calls << words.nameAt(auction.seatOf(index)) + ' ' + textOf(auction.calls[index], notation);
        return BiddingWords::listOf(calls);
    }

    static void listCalls(PhoneDisplay& display, const HeardAuction& auction, const PlayWords& words) {
        display.chipsLabel = tr("The auction");
        for (int index = 0; index < auction.calls.size(); ++index)
            display.chips.append({textOf(auction.calls[index], notation) + "\n " + words.nameAt(auction.seatOf(index)),
                                  {},
                                  lookOf(auction.calls[index].strain)});
    }

    static void layOutTrick(PhoneDisplay& display, const CardPlay& play, const PlayWords& words) {
        const bool showsLast = play.openTrick().empty() && play.count() > 0;
        PhoneDisplay::Rack rack{showsLast ? tr("Last trick") : tr("This trick"), {}, true};
        for (const PlayedCard& played : showsLast ? play.trick(play.tricksDone() - 1) : play.openTrick())
            rack.cards.append(
                {textOf(played.card, notation) + '\n' + words.nameAt(played.seat), {}, keyOf(played.card).look});
        if (!rack.cards.isEmpty())
            display.racks.prepend(rack);
    }

    static void askForCall(PhoneDisplay& display, const HeardAuction& auction) {
        const BiddingWords words(notation);
        const Bidding bidding = Bidding::of(auction);
        const QList<Call> calls = allCalls();
        display.columns = highestLevel;
        for (int number = 0; number < calls.size(); ++number) {
            const Call& call = calls[number];
            const bool isAllowed = isLegal(auction.calls, call);
            if (call.isBid() && !isAllowed)
                display.cells.append({words.nameOf(call), {}, Key::Look::Dim});
            else if (call.isBid())
                display.cells.append(
                    {words.nameOf(call), Tap{number}, lookOf(call.strain),
                     tr("Bid %1").arg(words.nameOf(call)) + '\n' + BiddingWords::nameOf(bidding.purposeOf(call))});
            else if (isAllowed)
                display.buttons.prepend({words.nameOf(call), Tap{number},
                                         call.kind == Call::Kind::Pass ? Key::Look::Plain : Key::Look::Hot});
        }
    }

    static void askForCard(PhoneDisplay& display, const Sight& sight) {
        display.columns = 7;
        display.hasCards = true;
        for (const Card card :
             cardsInHandOrder(sight.hands[sight.play.turn()]->without(sight.play.gone()), sight.play.trumps())) {
            if (card.isIn(sight.legalCards()))
                display.cells.append({keyOf(card).text, Tap{indexOf(card.suit) * rankCount + card.rank},
                                      keyOf(card).look, tr("Play %1").arg(textOf(card, notation))});
            else
                display.cells.append({keyOf(card).text, {}, Key::Look::Dim});
        }
        display.buttons = {{tr("Pick a card")}};
    }

    static void askForContract(PhoneDisplay& display, Seat declarer, const PlayWords& words) {
        display.columns = allStrains.size();
        int number = 0;
        for (const Contract& contract : minibridgeContracts(declarer))
            display.cells.append(
                {signOf(contract.strain, notation) + '\n' + tr("%n trick(s)", nullptr, contract.tricksNeeded()),
                 Tap{number++}, lookOf(contract.strain), words.nameOf(contract)});
        display.buttons = {{tr("Pick a contract")}};
    }
};

} // namespace

void welcomeGuests(TableSession& table, Room& room, PlayGame& game) {
    table.welcome(room, game, std::make_unique<PhoneGameOf<PlayGame, BridgePhone>>(game));
}

} // namespace madang::bridge
