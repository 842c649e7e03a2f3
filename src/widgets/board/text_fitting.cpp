#include "widgets/board/text_fitting.h"

#include "core/thread_cache.h"
#include "widgets/board/emoji.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <array>
#include <cmath>

namespace madang {
namespace {

/// What stays together on a line: a word, or a character of Chinese. Widths are in sizes.
struct WrapPiece {
    QString text;
    double width = 0;
    QString space = {}; ///< after it, which the end of a line drops
    double spaceWidth = 0;
    bool endsLine = false;
};

using WrapPieces = QList<WrapPiece>;

/// Measures text in sizes.
class TextRuler {
public:
    explicit TextRuler(QFont::Weight weight) : m_metrics(fontOf(measuredSize, weight)) {}

    double widthOf(const QString& text) const {
        double width = 0;
        for (const TextRun& run : text.isEmpty() ? QList<TextRun>() : runsOf(text))
            width += run.picture.isNull() ? m_metrics.horizontalAdvance(run.text) / measuredSize : linePitch;
        return width;
    }

private:
    QFontMetricsF m_metrics;
};

/// Unicode allows a break after every syllable of Korean, which has spaces between its words.
bool isInsideKoreanWord(const QString& text, qsizetype place) {
    if (place == text.size() || !text[place - 1].isLetterOrNumber() || !text[place].isLetterOrNumber())
        return false;
    return text[place - 1].script() == QChar::Script_Hangul || text[place].script() == QChar::Script_Hangul;
}

WrapPieces paragraphPiecesOf(const QString& text, const TextRuler& ruler) {
    if (text.isEmpty())
        return {WrapPiece{text}};
    const double spaceWidth = ruler.widthOf(QStringLiteral(" "));
    WrapPieces pieces;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    qsizetype start = 0;
    for (qsizetype end = breaks.toNextBoundary(); end > 0; end = breaks.toNextBoundary()) {
        if (isInsideKoreanWord(text, end))
            continue;
        qsizetype wordEnd = end;
        while (wordEnd > start && text[wordEnd - 1].isSpace())
            --wordEnd;
        const QString word = text.sliced(start, wordEnd - start);
        pieces.append({word, ruler.widthOf(word), QString(end - wordEnd, ' '),
                       spaceWidth * static_cast<double>(end - wordEnd),
                       breaks.boundaryReasons().testFlag(QTextBoundaryFinder::MandatoryBreak)});
        start = end;
    }
    return pieces;
}

/// Paragraphs are parted first, because Qt 6.4 misses the line break after a number and a full stop.
WrapPieces wrapPiecesOf(const QString& text, const TextRuler& ruler) {
    WrapPieces pieces;
    for (const QString& paragraph : text.split('\n')) {
        pieces += paragraphPiecesOf(paragraph, ruler);
        pieces.last().endsLine = true;
    }
    return pieces;
}

double widestOf(const WrapPieces& pieces) {
    return std::ranges::max(pieces, {}, &WrapPiece::width).width;
}

/// The index of each line's first piece.
QList<qsizetype> lineStartsOf(const WrapPieces& pieces, double width) {
    QList<qsizetype> starts;
    double used = 0;
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        if (index == 0 || pieces[index - 1].endsLine || used + pieces[index].width > width) {
            starts.append(index);
            used = 0;
        }
        used += pieces[index].width + pieces[index].spaceWidth;
    }
    return starts;
}

/// The value nearest to `wanted` at which `holds` is true, which it is at `safe`.
template <class Test>
double nearestThatHolds(double wanted, double safe, const Test& holds) {
    if (holds(wanted))
        return wanted;
    for (int step = 0; step < 16; ++step) {
        const double middle = (wanted + safe) / 2;
        (holds(middle) ? safe : wanted) = middle;
    }
    return safe;
}

double largestSizeOf(const WrapPieces& pieces, QSizeF room, double limit) {
    const auto sizeForLines = [&](qsizetype lines) { return room.height() / linePitch / static_cast<double>(lines); };
    const double widest = widestOf(pieces);
    const double wanted = widest > 0 ? std::min(limit, room.width() / widest) : limit;
    return nearestThatHolds(wanted, std::min(wanted, sizeForLines(pieces.size())), [&](double size) {
        return size <= sizeForLines(lineStartsOf(pieces, room.width() / size).size());
    });
}

/// Each piece that is wider than the limit becomes as many parts as that takes, of equally many characters.
WrapPieces brokenTo(double limit, const WrapPieces& pieces, const TextRuler& ruler) {
    WrapPieces broken;
    for (const WrapPiece& piece : pieces) {
        if (piece.width <= limit) {
            broken.append(piece);
            continue;
        }
        QList<qsizetype> ends{0};
        QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, piece.text);
        while (ends.last() < piece.text.size())
            ends.append(characters.toNextBoundary());
        const qsizetype count = ends.size() - 1;
        const qsizetype parts = std::min(count, static_cast<qsizetype>(std::ceil(piece.width / limit - 1e-6)));
        const auto startOf = [&](qsizetype part) { return ends[(part * count + parts - 1) / parts]; };
        for (qsizetype part = 0; part < parts; ++part) {
            const QString text = piece.text.sliced(startOf(part), startOf(part + 1) - startOf(part));
            broken.append(part + 1 < parts
                              ? WrapPiece{text, ruler.widthOf(text)}
                              : WrapPiece{text, ruler.widthOf(text), piece.space, piece.spaceWidth, piece.endsLine});
        }
    }
    return broken;
}

/// Into ever more parts, for as long as the text is small and that makes it clearly larger.
WrapPieces withLongWordsBroken(const WrapPieces& whole, QSizeF room, const TextLook& look, const TextRuler& ruler) {
    const double widest = widestOf(whole);
    WrapPieces best = whole;
    double bestSize = largestSizeOf(whole, room, look.size);
    for (int parts = 2; bestSize < look.size * std::min(1.0, 2 * look.smallestWhole); parts += 1 + parts / 4) {
        WrapPieces broken = brokenTo(widest / parts, whole, ruler);
        const double size = largestSizeOf(broken, room, look.size);
        if (size < bestSize * 1.1)
            break;
        best = std::move(broken);
        bestSize = size;
    }
    return best;
}

QList<FittedLine> fittedLinesOf(const WrapPieces& pieces, double width) {
    QList<qsizetype> starts = lineStartsOf(pieces, width);
    starts.append(pieces.size());
    QList<FittedLine> lines(starts.size() - 1);
    for (qsizetype line = 0; line < lines.size(); ++line) {
        for (qsizetype index = starts[line]; index < starts[line + 1]; ++index) {
            const WrapPiece& piece = pieces[index];
            const bool isLast = index + 1 == starts[line + 1];
            lines[line].text += isLast ? piece.text : QString(piece.text + piece.space);
            lines[line].width += piece.width + (isLast ? 0 : piece.spaceWidth);
        }
    }
    return lines;
}

FittedText fitAnew(const QString& text, QSizeF room, const TextLook& look) {
    const TextRuler ruler(look.weight);
    WrapPieces pieces = wrapPiecesOf(text, ruler);
    if (largestSizeOf(pieces, room, look.size) < look.size * look.smallestWhole)
        pieces = withLongWordsBroken(pieces, room, look, ruler);
    const double size = largestSizeOf(pieces, room, look.size);
    double width = room.width() / size;
    if (look.alignment.testFlag(Qt::AlignHCenter)) { // centred lines look best if they are equally long
        const qsizetype lines = lineStartsOf(pieces, width).size();
        width = nearestThatHolds(std::min(width, widestOf(pieces)), width,
                                 [&](double narrower) { return lineStartsOf(pieces, narrower).size() <= lines; });
    }
    return {fittedLinesOf(pieces, width), size};
}

/// All that a fit depends on.
struct FitQuestion {
    QString text;
    QString family;
    std::array<int, 6> numbers;

    bool operator==(const FitQuestion&) const = default;
};

std::size_t qHash(const FitQuestion& question, std::size_t seed = 0) {
    return qHashRange(question.numbers.begin(), question.numbers.end(), ::qHash(question.text, seed));
}

} // namespace

QFont fontOf(int pixelSize, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, pixelSize));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting); // hinted widths do not scale with the board
    return font;
}

FittedText fitText(const QString& text, QSizeF room, const TextLook& look) {
    if (text.isEmpty() || room.isEmpty() || look.size <= 0)
        return {};
    // Rounded, because the cells of one card differ in their last digits.
    const auto rounded = [](double length) { return qRound(length * 64); };
    const FitQuestion question{text,
                               QGuiApplication::font().family(),
                               {rounded(room.width()), rounded(room.height()), rounded(look.size), look.weight,
                                static_cast<int>(look.alignment.toInt()), rounded(look.smallestWhole)}};
    auto& answers = cacheOfThread<FitQuestion, FittedText>(8192);
    if (const FittedText* known = answers.object(question))
        return *known;
    FittedText fitted = fitAnew(text, room, look);
    answers.insert(question, new FittedText(fitted), 1 + text.size() / 64);
    return fitted;
}

} // namespace madang
