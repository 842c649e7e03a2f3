#pragma once

#include "widgets/page/icon_row.h"

#include <memory>

namespace Ui {
class Panel;
}

namespace madang {

/// The top of a panel.
struct Heading {
    QString place; ///< where you are
    QString title;
    QString task = {}; ///< what to do now
};

/// What stands beside a stage: a heading, the page's own controls, and a row of icons.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(QWidget* parent = nullptr);
    ~Panel() override;

    void setHeading(const Heading& heading);

    /// The place for the page's own form.
    QWidget* controls() const;
    IconRow& icons() const;

    /// Null brings the controls back.
    void showInPlaceOfControls(QWidget* other);

    /// Takes its share of a page that is so wide, at the present text size.
    void fitTo(int pageWidth);

private:
    std::unique_ptr<Ui::Panel> m_ui;
    QWidget* m_other = nullptr;
};

} // namespace madang
