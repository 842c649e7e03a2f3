#pragma once

#include "core/people/records.h"
#include "core/turns/players.h"
#include "widgets/style/well.h"

#include <memory>

namespace Ui {
class OpponentBox;
}

namespace madang::bingo {

/// The name under which Bingo's save and statistics are kept.
constexpr auto gameId = "bingo";

/// For a table with one computer: its level, which can be changed at any time, and the score against it.
class OpponentBox : public Well {
    Q_OBJECT

public:
    explicit OpponentBox(QWidget* parent = nullptr);
    ~OpponentBox() override;

    void showLevel(PlayedBy level, bool isDuel);
    void showScore(const Score& score);

signals:
    void levelChosen(madang::PlayedBy level);

protected:
    void changeEvent(QEvent* event) override;

private:
    std::unique_ptr<Ui::OpponentBox> m_ui;
};

} // namespace madang::bingo
