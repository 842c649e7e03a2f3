#pragma once

#include "games/bridge/view/set/pattern_row.h"

#include <QWidget>

class QGridLayout;

namespace madang::bridge {

/// The conditions for all four seats and both pairs at once, a row for each alternative.
class BriefForm : public QWidget {
    Q_OBJECT

public:
    explicit BriefForm(QWidget* parent = nullptr);

    /// It has no field for the dealer.
    Brief brief() const;
    void setBrief(const Brief& brief);
    /// Of the first field that cannot be read, or empty.
    QString problem() const;

signals:
    void changed();
    /// Rows have come or gone.
    void reshaped();

private:
    PatternRow* addRow(Holder holder);
    void removeRow(PatternRow* row);
    void arrange();

    QGridLayout* m_grid;
    QList<PatternRow*> m_rows;
};

} // namespace madang::bridge
