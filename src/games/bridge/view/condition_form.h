#pragma once

#include "games/bridge/model/dealing/conditions.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace Ui {
class ConditionForm;
}

namespace madang::bridge {

/// The conditions for one seat.
class ConditionForm : public QWidget {
    Q_OBJECT

public:
    explicit ConditionForm(QWidget* parent = nullptr);
    ~ConditionForm() override;

    Condition condition() const;
    void setCondition(const Condition& condition);

signals:
    void changed();

private:
    struct RangeBoxes {
        QSpinBox* low;
        QSpinBox* high;
    };

    void watch(RangeBoxes boxes, const QString& name);
    void noteChange();

    std::unique_ptr<Ui::ConditionForm> m_ui;
    RangeBoxes m_points{};
    std::array<RangeBoxes, 4> m_lengths{};
    std::array<QLineEdit*, 4> m_cards{};
    bool m_filling = false;
};

} // namespace madang::bridge
