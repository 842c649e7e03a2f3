#pragma once

#include "core/table/table_session.h"

#include <QDialog>

#include <vector>

class QCheckBox;

namespace Ui {
class SeatRow;
class TableDialog;
} // namespace Ui

namespace madang {

/// Who plays, and under which house rules. Start is greyed out while a name is empty or repeated.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens on the table that Play again would have.
    TableDialog(TableSession& table, QWidget* parent);
    ~TableDialog() override;

    /// The box lives as long as the dialog. Its parent holds the explanation too.
    const QCheckBox* addHouseRule(const QString& title, const QString& explanation, bool on);

    /// A form of the game's own, under the seats. Start waits until it is complete.
    void addOptions(QWidget* form);
    void setOptionsComplete(bool complete);

    /// For a game in which the order of play is not drawn.
    void keepOrder(const QString& note = tr("They play from top to bottom."));

    Players players() const;

    void accept() override;
    void setVisible(bool visible) override;

signals:
    void playersChanged();

private:
    struct Seat {
        QWidget* widget;
        std::unique_ptr<Ui::SeatRow> ui;
        std::optional<QString> typed; ///< empty while the default name stands
    };

    static bool takesName(const Seat& seat);
    void addSeat(const Player& player);
    void offerGuest(const Guest& guest, const Players& table);
    void seatLatecomers();
    Players firstPlayers(qsizetype count) const;
    QList<Character> characters() const;
    void reseat();
    void review();
    void fitContent();

    std::unique_ptr<Ui::TableDialog> m_ui;
    TableSession& m_table;
    QList<Guest> m_guests;
    Players m_guestPlayers; ///< the same guests, with the name and face that they have at this table
    Players m_choices;      ///< in each seat's box, before the guests: anyone, the known people, and the computers
    std::vector<Seat> m_seats;
    bool m_namesAreGood = true;
    bool m_facesAreChosen = false;
};

} // namespace madang
