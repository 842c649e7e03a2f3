#pragma once

#include "widgets/page/page_entry.h"

namespace madang {

/// Paints one game's card in the statistics, and reads it out to a screen reader.
class RecordView : public QWidget {
    Q_OBJECT

public:
    RecordView(const PageEntry& entry, QWidget* parent);

    void showRecords(Records& records);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const PageEntry& m_entry;
    RecordCard m_card;
};

} // namespace madang
