// Answers each line of input, a board, with a line of output, its analysis. See bridge/model/analysis.h.
//
// DDS lives in this process of its own because it cannot be cancelled, is not re-entrant, exits when it is short of
// memory, and writes a dump file into the working directory.
#include "games/bridge/model/cards/board.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <dds/dll.h>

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

void answer(const std::string& line) {
    try {
        // Reading a board checks it, which DDS does not: it would accept 51 cards.
        if (const auto analysis =
                analyse(boardFrom(QJsonDocument::fromJson(QByteArray::fromStdString(line)).array()))) {
            std::cout << QJsonDocument(toJson(*analysis)).toJson(QJsonDocument::Compact).toStdString() << '\n'
                      << std::flush;
            return;
        }
    } catch (const json::Damaged&) {
        std::cerr << "madang-dds: not a board\n";
    }
    std::_Exit(EXIT_FAILURE);
}

} // namespace

int main() {
    // Removed at once where the system allows it, so that not even a kill leaves it behind.
    const QTemporaryDir folder;
    if (!folder.isValid() || !QDir::setCurrent(folder.path()))
        return EXIT_FAILURE;
    QDir().rmdir(folder.path());
    SetMaxThreads(mostThreads);

    // Solving has a thread of its own, so the end of input is seen at once: this process never outlives its parent.
    std::future<void> solving;
    for (std::string line; std::getline(std::cin, line);) {
        if (solving.valid())
            solving.wait();
        solving = std::async(std::launch::async, answer, line);
    }
    std::_Exit(EXIT_SUCCESS);
}
