#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QSizeF>
#include <QString>

namespace madang {

/// How a painted text is set.
struct TextLook {
    double size = 16; ///< in the painter's units
    QColor colour;
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignCenter;
    double smallestWhole = 0.3; ///< a word is broken only if keeping it whole takes a smaller share of the size
    QString stressed = {};      ///< in a paragraph, these letters get the other colour
    QColor stress = {};
};

/// From one line to the next, in sizes. An emoji is as wide as that.
constexpr double linePitch = 1.25;

/// A line of a text that was fitted.
struct FittedLine {
    QString text;
    double width = 0; ///< in sizes
};

/// All of a text, in lines that fit their room at this size.
struct FittedText {
    QList<FittedLine> lines;
    double size = 0;
};

/// Wraps the text, and shrinks it from the look's size until it fits. Nothing is ever cut, and a word is broken only as
/// a last resort, into even parts. It is safe on any thread, and remembers its latest answers.
FittedText fitText(const QString& text, QSizeF room, const TextLook& look);

QFont fontOf(int pixelSize, QFont::Weight weight);

/// Fitted text is measured and drawn at this one size and then scaled, since a font's size is a whole number.
constexpr int measuredSize = 40;

} // namespace madang
