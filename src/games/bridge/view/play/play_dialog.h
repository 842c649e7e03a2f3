#pragma once

#include "games/bridge/model/play/play_game.h"

#include <QDialog>

#include <memory>

class QButtonGroup;

namespace Ui {
class PlayDialog;
}

namespace madang::bridge {

enum class Way { Minibridge, Bridge, Match, Practice, AnyContract, Explore };

/// Asks in which way to play. It shows only the choices that the chosen way has.
class PlayDialog : public QDialog {
    Q_OBJECT

public:
    /// What was chosen.
    struct Request {
        PlayOptions options;
        Contract contract;
        std::optional<int> matchLength;
    };

    /// Without a board, the ways that need one are left out.
    PlayDialog(const PlayGame& game, const std::optional<Board>& board, std::optional<Way> suggested, QWidget* parent);
    ~PlayDialog() override;

    Request request() const;

private:
    Way way() const;
    void showChoices();

    std::unique_ptr<Ui::PlayDialog> m_ui;
    QButtonGroup* m_ways;
};

} // namespace madang::bridge
