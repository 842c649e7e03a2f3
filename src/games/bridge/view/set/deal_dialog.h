#pragma once

#include "games/bridge/model/set/preferences.h"

#include <QDialog>

namespace Ui {
class DealDialog;
}

namespace madang::bridge {

/// How many boards to deal, and to what conditions. It says them back, and names a simple clash as it is entered.
class DealDialog : public QDialog {
    Q_OBJECT

public:
    /// The preferences keep the person's recipes. `adds` is for boards that join those of a set.
    DealDialog(BridgePreferences& preferences, bool adds, QWidget* parent);
    ~DealDialog() override;

    DealRequest request() const;

private:
    QList<Recipe> allRecipes() const;
    void listRecipes();
    void chooseRecipe(int index);
    void askToKeepRecipe();
    void forgetRecipe();
    void askForCalls();
    void showBrief(const Brief& brief);
    void review();

    std::unique_ptr<Ui::DealDialog> m_ui;
    BridgePreferences& m_preferences;
    Auction m_auction;
};

} // namespace madang::bridge
