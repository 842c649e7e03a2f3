#include "games/bridge/model/formats/board_writer.h"

#include "games/bridge/model/formats/pbn_analysis.h"
#include "games/bridge/model/formats/pbn_brief.h"
#include "games/bridge/model/formats/record_writers.h"
#include "games/bridge/model/formats/text_diagram.h"

#include <cstring>
#include <utility>

#include <QRegularExpression>

namespace madang::bridge {
namespace {

/// Latin-1 cannot hold it, or its Latin-1 bytes would be read back as UTF-8.
bool needsUtf8(const QString& text) {
    const char16_t highest = text.isEmpty() ? u'\0' : std::ranges::max(text).unicode();
    return highest > 0xFF || (highest > 0x7F && text.toLatin1().isValidUtf8());
}

using namespace std::string_view_literals;

const BoardRecord blankRecord;

constexpr std::size_t longestLine = 255;
constexpr std::array occasionTags{"Event", "Site", "Date"};

std::array<const QString*, 3> textsOf(const Occasion& occasion) {
    return {&occasion.event, &occasion.site, &occasion.date};
}

std::string tagLine(std::size_t tag, const QString& text, bool utf8) {
    const QString line = QString("[%1 \"%2\"]\r\n").arg(occasionTags.at(tag), pbnValue(text));
    return (utf8 ? line.toUtf8() : line.toLatin1()).toStdString();
}

bool fitsExportForm(std::size_t tag, const QString& text) {
    static const QRegularExpression date(R"(^([\d?]{4}\.[\d?]{2}\.[\d?]{2})?$)");
    return tagLine(tag, text, false).size() <= longestLine && (tag != 2 || text.contains(date));
}

/// From the Dealer tag to where the Deal tag's cards begin.
const std::string& textBeforeCards(const Board& board) {
    static const auto texts = [] {
        BySeat<std::array<std::string, allVulnerabilities.size()>> all{};
        for (const Seat dealer : allSeats) {
            for (const Vulnerability vulnerability : allVulnerabilities)
                all[dealer][indexOf(vulnerability)] = QString("[Dealer \"%1\"]\r\n[Vulnerable \"%2\"]\r\n[Deal \"%1")
                                                          .arg(seatNames[dealer], vulnerabilityNames[vulnerability])
                                                          .toStdString();
        }
        return all;
    }();
    return texts[board.dealer][indexOf(board.vulnerability)];
}

} // namespace

BoardWriter::BoardWriter(BoardFormat format, const QList<Board>& boards, BriefOf briefOf)
    : m_format(format), m_briefOf(std::move(briefOf)) {
    if (format != BoardFormat::Pbn)
        return;
    bool exportForm = true;
    std::array<QString, 3> checked;
    for (const Board& board : boards) {
        for (std::size_t tag = 0; tag < occasionTags.size(); ++tag) {
            const QString& text = *textsOf(board.occasion)[tag];
            if (text.isEmpty() || isSameText(text, checked[tag]))
                continue;
            checked[tag] = text;
            m_utf8 = m_utf8 || needsUtf8(text);
            exportForm = exportForm && fitsExportForm(tag, text);
        }
        QString told = m_briefOf ? pbnTagsOf(m_briefOf(board)) : QString();
        if (board.record != blankRecord)
            told += pbnPlayersOf(board.record) + pbnOutcomeOf(board.record) + pbnSectionsOf(board);
        m_utf8 = m_utf8 || needsUtf8(told);
        for (const QStringView line : QStringView(told).tokenize(u'\n'))
            exportForm = exportForm && std::cmp_less(line.size(), longestLine);
    }
    m_bytes = exportForm ? "% PBN 2.1\r\n% EXPORT\r\n" : "% PBN 2.1\r\n";
    if (m_utf8)
        m_bytes += "%Content-type: text/x-pbn; charset=UTF-8\r\n";
}

void BoardWriter::add(const Board& board) {
    switch (m_format) {
    case BoardFormat::Text:
        m_bytes += diagramOf(board, Notation::Letters).prepend(m_isFirst ? "" : "\n").toStdString();
        break;
    case BoardFormat::Pbn: addPbn(board); break;
    case BoardFormat::Lin: addLin(board); break;
    }
    m_isFirst = false;
}

void BoardWriter::addOccasion(const Occasion& occasion) {
    for (std::size_t tag = 0; tag < occasionTags.size(); ++tag) {
        const QString& text = *textsOf(occasion)[tag];
        std::string& line = m_earlierLines[tag];
        // A very long value is written once and then referred to, or the file could be thousands of times its source.
        if (line.size() > longestLine && text.isEmpty())
            continue;
        if (line.size() > longestLine && isSameText(text, m_earlier[tag])) {
            m_bytes.append("[").append(occasionTags[tag]).append(" \"#\"]\r\n");
            continue;
        }
        if (line.empty() || !isSameText(text, m_earlier[tag])) {
            m_earlier[tag] = text;
            line = tagLine(tag, text, m_utf8);
        }
        m_bytes += line;
    }
}

void BoardWriter::addPbn(const Board& board) {
    if (!m_isFirst)
        m_bytes += "\r\n"sv;
    addOccasion(board.occasion);
    m_bytes += "[Board \""sv;
    m_bytes += std::to_string(board.number);
    m_bytes += "\"]\r\n"sv;
    // Most boards have no record, and ready-made lines keep the dealing of millions fast.
    const bool hasRecord = board.record != blankRecord;
    static const std::string noPlayers = pbnPlayersOf({}).toStdString();
    static const std::string noOutcome = pbnOutcomeOf({}).toStdString();
    if (hasRecord)
        addText(pbnPlayersOf(board.record));
    else
        m_bytes += noPlayers;
    m_bytes += textBeforeCards(board);
    // Copying 13 letters for every suit is faster than copying as many as it has. The next suit overwrites the extra.
    std::array<char, 96> cards{};
    std::size_t length = 0;
    for (int place = 0; place < 4; ++place) {
        const Hand hand = board.deal[clockwise(board.dealer, place)];
        const char beforeHand = place == 0 ? ':' : ' ';
        for (const Suit suit : allSuits) {
            const std::string_view letters = lettersOf(hand.holding(suit));
            cards[length] = suit == Suit::Spades ? beforeHand : '.';
            std::memcpy(&cards[length + 1], letters.data(), rankCount);
            length += letters.size() + 1;
        }
    }
    m_bytes.append(cards.data(), length);
    m_bytes += "\"]\r\n[Scoring \"?\"]\r\n"sv;
    if (hasRecord)
        addText(pbnOutcomeOf(board.record));
    else
        m_bytes += noOutcome;
    if (m_briefOf)
        addText(pbnTagsOf(m_briefOf(board)));
    if (board.analysis)
        addText((m_writesParTag ? pbnParOf(board, *board.analysis) : QString()) + pbnScoreOf(*board.analysis));
    if (hasRecord)
        addText(pbnSectionsOf(board));
    if (board.analysis)
        addText(pbnTableOf(*board.analysis));
}

void BoardWriter::addText(const QString& text) {
    m_bytes += (m_utf8 || m_format == BoardFormat::Lin ? text.toUtf8() : text.toLatin1()).toStdString();
}

void BoardWriter::addLin(const Board& board) {
    const std::string number = std::to_string(board.number);
    const bool hasRecord = board.record != blankRecord;
    m_bytes.append("qx|o").append(number).append("|");
    if (hasRecord)
        addText(linPlayersOf(board.record));
    m_bytes += "md|";
    m_bytes += "3412"[indexOf(board.dealer)];
    for (int place = 0; place < 4; ++place) {
        if (place > 0)
            m_bytes += ',';
        for (const Suit suit : allSuits) {
            m_bytes += letterOf(suit);
            m_bytes += lettersOf(board.deal[clockwise(Seat::South, place)].holding(suit));
        }
    }
    m_bytes += "|sv|";
    m_bytes += "oneb"[indexOf(board.vulnerability)];
    m_bytes.append("|ah|Board ").append(number).append("|");
    if (hasRecord)
        addText(linPlayOf(board));
    m_bytes += "pg||\n";
}

QByteArray writeBoards(BoardFormat format, const QList<Board>& boards, const BriefOf& briefOf) {
    BoardWriter writer(format, boards, briefOf);
    for (const Board& board : boards)
        writer.add(board);
    return writer.bytes().toByteArray();
}

} // namespace madang::bridge
