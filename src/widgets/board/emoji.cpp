#include "widgets/board/emoji.h"
#include "core/thread_cache.h"

#include <QGuiApplication>
#include <QPainter>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <span>

namespace madang {
namespace {

constexpr char16_t asEmoji = u'\uFE0F';
constexpr char16_t asLetter = u'\uFE0E';

/// Noto Color Emoji's own size, and the square that its pictures fill.
constexpr int emojiPixelSize = 109;
constexpr int emojiSide = 136;
/// More than a word list has entries. A PDF holds a picture once only for as long as it stays here.
constexpr int mostEmojiKept = 1200;

bool isBetween(QChar c, char16_t first, char16_t last) {
    return c.unicode() >= first && c.unicode() <= last;
}

/// The first half of a code point from U+1F000 on, or the sign that asks for an emoji.
bool marksEmoji(QChar c) {
    return isBetween(c, 0xD83C, 0xD83E) || c == asEmoji;
}

bool mayBeEmoji(QChar c) {
    return marksEmoji(c) || isBetween(c, u'‼', u'⭕');
}

/// Many text faces have plain forms of these. The suits are to stay letters.
bool prefersEmojiFace(const QString& character) {
    const QChar first = character.front();
    const bool isPictograph =
        isBetween(first, u'⌚', u'⏺') || isBetween(first, u'☀', u'➿') || isBetween(first, u'⬛', u'⭕');
    return !character.contains(asLetter) &&
           (std::ranges::any_of(character, marksEmoji) || (isPictograph && !isBetween(first, u'♠', u'♧')));
}

/// Null if it comes out in the pen's black, as letters do.
QImage paintedInColour(QString character) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(emojiPixelSize);
    if (prefersEmojiFace(character))
        font.setFamilies(QStringList{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"} + font.families());
    character.remove(asEmoji); // Qt would look for it in another face, which parts a sequence
    QImage image(emojiSide, emojiSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::black);
    // A sequence that the face does not join comes out as several pictures, side by side.
    const double width = std::max<double>(emojiSide, QFontMetricsF(font).horizontalAdvance(character));
    painter.scale(emojiSide / width, emojiSide / width);
    painter.drawText(QRectF(0, 0, width, width), Qt::AlignCenter | Qt::TextDontClip, character);
    painter.end();
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), std::size_t{emojiSide} * emojiSide);
    return std::ranges::any_of(pixels, [](QRgb pixel) { return (pixel & RGB_MASK) != 0; }) ? image : QImage();
}

QImage emojiPictureOf(const QString& character) {
    if (std::ranges::none_of(character, mayBeEmoji))
        return {};
    auto& pictures = cacheOfThread<QString, QImage>(mostEmojiKept);
    if (!pictures.contains(character))
        pictures.insert(character, new QImage(paintedInColour(character)));
    return *pictures.object(character);
}

/// With a finder of its own, because Qt 6.4's cuts a flag in two if another emoji comes before it.
QString firstCharacterOf(QStringView text) {
    constexpr qsizetype longestEmoji = 32;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text.left(longestEmoji));
    return text.first(characters.toNextBoundary()).toString();
}

} // namespace

bool hasEmoji(QStringView text) {
    return std::ranges::any_of(text,
                               [](QChar c) { return marksEmoji(c) || (mayBeEmoji(c) && !emojiPictureOf(c).isNull()); });
}

QList<TextRun> runsOf(const QString& text) {
    if (!hasEmoji(text))
        return {{text}};
    QList<TextRun> runs;
    for (qsizetype start = 0; start < text.size();) {
        const QString character = firstCharacterOf(QStringView(text).sliced(start));
        start += character.size();
        const QImage picture = emojiPictureOf(character);
        if (picture.isNull() && !runs.isEmpty() && runs.last().picture.isNull())
            runs.last().text += character;
        else
            runs.append({character, picture});
    }
    return runs;
}

} // namespace madang
