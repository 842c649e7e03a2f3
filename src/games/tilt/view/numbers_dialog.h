#pragma once

#include "core/job.h"
#include "games/tilt/model/maps/map_file.h"

#include <QDialog>

namespace Ui {
class NumbersDialog;
}

namespace madang::tilt {

/// A text box for a map's digits, with a live preview. OK is greyed out until the text is good.
class NumbersDialog : public QDialog {
    Q_OBJECT

public:
    enum class Drafts { Refused, Allowed };

    NumbersDialog(const Map& start, Drafts drafts, QWidget* parent);
    ~NumbersDialog() override;

    const QList<Level>& levels() const { return m_levels; }

private:
    void readText();
    void showRead(const MapsRead& read);

    std::unique_ptr<Ui::NumbersDialog> m_ui;
    Drafts m_drafts;
    QList<Level> m_levels;
    Job m_reading;
};

} // namespace madang::tilt
