#include "games/bridge/view/card_painting.h"

#include "games/bridge/view/bridge_colours.h"
#include "widgets/board/painting.h"
#include "widgets/style/theme.h"

namespace madang::bridge {

void paintCard(QPainter& painter, const QRectF& rect, Suit suit, int rank, Notation notation) {
    fillRounded(painter, rect, 4, theme().paper);
    const QColor colour = suit == Suit::Hearts || suit == Suit::Diamonds ? colours::redSuit : theme().ink;
    const QString name = nameOfRank(rank, notation);
    if (notation == Notation::Letters) {
        drawLabel(painter, rect, name, {20, colour, QFont::Bold});
    } else if (rect.width() >= 34) {
        const double split = rect.width() * (name.size() > 1 ? 0.62 : 0.54);
        drawLabel(painter, {rect.left(), rect.top(), split, rect.height()}, name,
                  {19, colour, QFont::Bold, Qt::AlignRight});
        drawLabel(painter, rect.adjusted(split, 1, 0, 0), signOf(suit, notation),
                  {13, colour, QFont::Normal, Qt::AlignLeft});
    } else {
        drawLabel(painter, rect.adjusted(0, 0, 0, -11), name, {18, colour, QFont::Bold});
        drawLabel(painter, rect.adjusted(0, 20, 0, 0), signOf(suit, notation), {11, colour});
    }
}

void paintCardBack(QPainter& painter, const QRectF& rect) {
    fillRounded(painter, rect, 4, theme().paper);
    fillRounded(painter, inset(rect, 1.5), 3, colours::cardBack);
    outlineRounded(painter, inset(rect, 5), 2, faded(theme().white, 0.45), 1);
}

void paintTricks(QPainter& painter, const QRectF& rect, const Analysis& analysis, Notation notation, const QColor& ink,
                 const QColor& red) {
    const QSizeF cell(rect.width() / 6, rect.height() / 5);
    const auto write = [&](int row, int column, const QString& text, const QColor& colour, bool bold) {
        drawLabel(painter, {rect.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell}, text,
                  {cell.height() * 0.76, colour, bold ? QFont::Bold : QFont::Normal});
    };
    constexpr std::array strains{Strain::Clubs, Strain::Diamonds, Strain::Hearts, Strain::Spades, Strain::NoTrump};
    constexpr std::array seats{Seat::North, Seat::South, Seat::East, Seat::West};
    for (int column = 1; column <= 5; ++column) {
        const Strain strain = strains.at(column - 1);
        write(0, column, signOf(strain, notation), strain == Strain::Hearts || strain == Strain::Diamonds ? red : ink,
              true);
        for (int row = 1; row <= 4; ++row) {
            const int tricks = analysis.tricksOf(seats.at(row - 1), strain);
            write(row, column, QString::number(tricks), ink, tricks >= 7);
        }
    }
    for (int row = 1; row <= 4; ++row)
        write(row, 0, initialOf(seats.at(row - 1)), ink, true);
    for (const int row : {1, 3})
        painter.fillRect(QRectF(rect.left(), rect.top() + row * cell.height(), rect.width(), cell.height() / 30),
                         faded(ink, 0.35));
}

void paintHelpPicture(QPainter& painter, const QRectF& target) {
    painter.setTransform(fitting({570, 90}, target), true);
    fillRounded(painter, {0, 0, 570, 90}, 16, theme().felt);
    const Hand hand = readCards(u"AQ74.KJ3.A85.Q92").cards;
    QRectF card(14, 22, 38, 46);
    for (const Suit suit : allSuits) {
        for (int rank = rankCount - 1; rank >= 0; --rank) {
            if ((hand.holding(suit) >> rank & 1) != 0) {
                paintCard(painter, card, suit, rank, Notation::Symbols);
                card.translate(40, 0);
            }
        }
        card.translate(8, 0);
    }
}

} // namespace madang::bridge
