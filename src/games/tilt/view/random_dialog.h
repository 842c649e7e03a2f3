#pragma once

#include "games/tilt/model/search/generator.h"

#include <QDialog>

namespace Ui {
class RandomDialog;
}

namespace madang::tilt {

/// Asks for a difficulty and a size, and then stays open while it searches. It is accepted once it has a map.
class RandomDialog : public QDialog {
    Q_OBJECT

public:
    RandomDialog(const Recipe& last, std::uint64_t seed, QWidget* parent);
    ~RandomDialog() override;

    Recipe recipe() const;
    const Map& map() const { return m_map; }

    void accept() override;
    void reject() override;

private:
    void showProgress(int longest);

    std::unique_ptr<Ui::RandomDialog> m_ui;
    std::uint64_t m_seed;
    Map m_map;
    Job m_search;
};

} // namespace madang::tilt
