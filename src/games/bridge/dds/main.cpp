// Answers each line of input, a board, with a line of output, its analysis. With the argument "cards", a line
// is a CardProblem, and the answer its CardValues. Both are in bridge/model/analysis.
//
// DDS lives in this process of its own because it cannot be cancelled, is not re-entrant, exits when it is short of
// memory, and writes a dump file into the working directory.
#include "core/system/system.h"
#include "games/bridge/model/analysis/card_problem.h"
#include "games/bridge/model/cards/board.h"

#include <QJsonDocument>

#include <dll.h>

#include <cstdlib>
#include <future>
#include <iostream>

using namespace madang;
using namespace madang::bridge;

namespace {

constexpr int mostThreads = 4;

ParContract contractOf(const contractType& contract) {
    // The par structures count no trumps first, and the tables count it last. analysisFrom() adds the margin.
    return {contract.level, allStrains.at((contract.denom + 4) % 5), static_cast<Holder>(contract.seats)};
}

std::optional<Analysis> analyse(const Board& board) {
    ddTableDeal deal{};
    for (const Seat seat : allSeats) {
        for (const Suit suit : allSuits)
            deal.cards[indexOf(seat)][indexOf(suit)] = board.deal[seat].holding(suit) << 2;
    }
    constexpr std::array<int, 4> ddsVulnerability{0, 2, 3, 1}; // DDS counts None, Both, NS, EW
    ddTableResults table{};
    parResultsMaster par{};
    // Not DealerPar, which misscores a deal that is passed out.
    if (CalcDDtable(deal, &table) != RETURN_NO_FAULT ||
        DealerParBin(&table, &par, indexOf(board.dealer), ddsVulnerability.at(indexOf(board.vulnerability))) !=
            RETURN_NO_FAULT)
        return std::nullopt;

    Analysis analysis;
    for (const Seat seat : allSeats) {
        for (const Strain strain : allStrains)
            analysis.tricks[indexOf(seat)][indexOf(strain)] =
                static_cast<std::uint8_t>(table.resTable[indexOf(strain)][indexOf(seat)]);
    }
    analysis.scoreForNorthSouth = par.score;
    for (int index = 0; par.score != 0 && index < par.number; ++index)
        analysis.contracts.append(contractOf(par.contracts[index]));
    return analysis;
}

QByteArray answerBoard(const QByteArray& line) {
    const std::optional<Analysis> analysis = analyse(boardFrom(QJsonDocument::fromJson(line).array()));
    return analysis ? QJsonDocument(toJson(*analysis)).toJson(QJsonDocument::Compact) : QByteArray();
}

QByteArray answerCards(const QByteArray& line) {
    const auto [hands, play] = CardProblem::read(line);
    ::deal position{};
    position.trump = indexOf(play.trumps());
    position.first = indexOf(play.openTrick().empty() ? play.turn() : play.openTrick().front().seat);
    for (std::size_t index = 0; index < play.openTrick().size(); ++index) {
        position.currentTrickSuit[index] = indexOf(play.openTrick()[index].card.suit);
        position.currentTrickRank[index] = play.openTrick()[index].card.rank + 2;
    }
    for (const Seat seat : allSeats) {
        for (const Suit suit : allSuits)
            position.remainCards[indexOf(seat)][indexOf(suit)] = hands[seat].without(play.gone()).holding(suit) << 2;
    }
    constexpr int noTarget = -1;
    constexpr int everyCard = 3;
    constexpr int evenIfForced = 1;
    futureTricks future{};
    if (SolveBoard(position, noTarget, everyCard, evenIfForced, &future, 0) != RETURN_NO_FAULT)
        return {};

    // DDS names the highest of touching cards, and counts the tricks still to come for the side that plays.
    CardValues values;
    for (const Card card : cardsOf(play.legalFrom(hands[play.turn()]))) {
        for (int index = 0; index < future.cards; ++index) {
            const int ranks = (future.equals[index] | 1 << future.rank[index]) >> 2;
            const int toCome =
                play.defends(play.turn()) ? play.tricksLeft() - future.score[index] : future.score[index];
            if (future.suit[index] == indexOf(card.suit) && (ranks >> card.rank & 1) != 0)
                values.append({card, play.declarersTricks() + toCome});
        }
    }
    return textOf(values).toLatin1();
}

void answer(const std::string& line, bool cards) {
    try {
        // Reading a deal checks it, which DDS does not: it would accept 51 cards.
        const QByteArray reply = (cards ? answerCards : answerBoard)(QByteArray::fromStdString(line));
        if (!reply.isEmpty()) {
            std::cout << reply.toStdString() << '\n' << std::flush;
            return;
        }
    } catch (const json::Damaged&) {
        std::cerr << "madang-dds: not a board\n";
    }
    std::_Exit(EXIT_FAILURE);
}

} // namespace

int main(int argc, char** argv) {
    const bool cards = argc > 1 && std::string_view(argv[1]) == "cards";
    os::prepareStandardStreams();
    if (!os::enterScratchFolder())
        return EXIT_FAILURE;

    SetMaxThreads(cards ? 1 : mostThreads);

    // Solving has a thread of its own, so the end of input is seen at once: this process never outlives its parent.
    std::future<void> solving;
    for (std::string line; std::getline(std::cin, line);) {
        if (solving.valid())
            solving.wait();
        solving = std::async(std::launch::async, answer, line, cards);
    }
    std::_Exit(EXIT_SUCCESS);
}
