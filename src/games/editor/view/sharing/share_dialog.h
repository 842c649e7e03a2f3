#pragma once

#include "games/tilt/model/maps/map.h"

#include <QDialog>

#include <memory>

namespace Ui {
class ShareDialog;
}

namespace madang::editor {

/// Asks in which form maps are to be handed on, and shows what that will hold.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    enum class Form { WebPage, Text, CopiedPicture, PictureFile, Worksheet };

    ShareDialog(QList<tilt::Level> pack, tilt::Level current, QWidget* parent);
    ~ShareDialog() override;

    Form form() const;
    /// Those that the form can hold.
    QList<tilt::Level> levels() const;

private:
    QList<tilt::Level> chosenLevels() const;
    void showChoice();

    std::unique_ptr<Ui::ShareDialog> m_ui;
    QList<tilt::Level> m_pack;
    tilt::Level m_current;
    bool m_copiesPicture = false;
};

/// Share codes under their titles, as Tilt reads them when they are pasted.
QString shareTextOf(const QList<tilt::Level>& levels);

} // namespace madang::editor
