#pragma once

#include "app/pages.h"

#include <QDialog>

namespace Ui {
class HelpDialog;
}

namespace madang {

/// "How to play" for one tab. It is not modal, so it can stay open beside the game.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);
    ~HelpDialog() override;

    void setPage(const PageEntry& entry);

protected:
    void changeEvent(QEvent* event) override;

private:
    void loadText();

    std::unique_ptr<Ui::HelpDialog> m_ui;
    QString m_pageId;
};

} // namespace madang
