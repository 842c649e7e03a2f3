#pragma once

#include "widgets/documents/printing.h"

#include <QPaintEngine>
#include <QPainter>

namespace madang::test {

/// A sheet that keeps only the letters that are painted inside its edges.
class LetterSheet : public QPaintDevice, private QPaintEngine {
public:
    explicit LetterSheet(QSizeF size) : QPaintEngine(AllFeatures), m_size(size.toSize()) {}

    QPaintEngine* paintEngine() const override { return const_cast<LetterSheet*>(this); }
    /// Without spaces, since a line may end at any of them.
    QString letters() const { return m_text.simplified().remove(' '); }

private:
    int metric(PaintDeviceMetric which) const override {
        constexpr int dotsPerInch = 96;
        switch (which) {
        case PdmWidth: return m_size.width();
        case PdmHeight: return m_size.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return dotsPerInch;
        }
    }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath&) override {}
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawPolygon(const QPoint*, int, PolygonDrawMode) override {}
    void drawTextItem(const QPointF& place, const QTextItem& item) override {
        if (QRectF({-1, -1}, m_size + QSize(2, 2)).contains(painter()->transform().map(place)))
            m_text += item.text();
    }

    QSize m_size;
    QString m_text;
};

/// Whether all of a text is on that page.
inline bool isPrinted(const QString& text, const Printout& printout, int page) {
    LetterSheet sheet(printout.pageSize);
    QPainter painter(&sheet);
    printout.paintPage(painter, page);
    return sheet.letters().contains(text.simplified().remove(' '));
}

} // namespace madang::test
