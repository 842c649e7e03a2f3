#pragma once

#include "games/bridge/model/bridge_model.h"

#include <QWidget>

namespace Ui {
class BoardFacts;
}

namespace madang::bridge {

/// The panel's account of the board that is being looked at: where it came from, its record, and its analysis.
class BoardFacts : public QWidget {
    Q_OBJECT

public:
    /// How much the diagram shows just now. The facts must not give more away.
    struct Diagram {
        bool showsAllHands = true;
        bool isDealing = false;
    };

    explicit BoardFacts(QWidget* parent = nullptr);
    ~BoardFacts() override;

    void showFacts(const BridgeModel& bridge, Diagram diagram);
    void retranslate();

private:
    void showOrigin(const BridgeModel& bridge, Diagram diagram);
    void showRecord(const BridgeModel& bridge, Diagram diagram);
    void showAnalysis(const BridgeModel& bridge, Diagram diagram);

    std::unique_ptr<Ui::BoardFacts> m_ui;
};

} // namespace madang::bridge
