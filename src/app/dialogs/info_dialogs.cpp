#include "app/dialogs/info_dialogs.h"

#include "app/pages.h"
#include "ui_about_dialog.h"
#include "ui_shortcuts_dialog.h"
#include "widgets/page/dialogs.h"

#include <QHeaderView>
#include <QMenuBar>
#include <QRegularExpression>

namespace madang {
namespace {

struct InfoDialogWords {
    Q_DECLARE_TR_FUNCTIONS(InfoDialogs)
};

/// Without its mnemonic, which in Korean and Chinese is a letter in brackets.
QString plainName(const QAction& action) {
    static const QRegularExpression decoration("\\(&.\\)|&|…");
    return action.text().remove(decoration);
}

QStringList whatThisBuildLacks() {
    const QStringList leftOut = QStringLiteral(MADANG_LEFT_OUT).split(' ');
    QStringList lacking;
    for (const auto& [library, use] : {std::pair{"openal", InfoDialogWords::tr("sound (OpenAL Soft)")},
                                       {"qrcodegen", InfoDialogWords::tr("phones (Qt WebSockets and qrcodegen)")},
                                       {"dds", InfoDialogWords::tr("bridge analysis and the Expert's card play (DDS)")},
                                       {"csv", InfoDialogWords::tr("word lists with quoted cells (libcsv)")}}) {
        if (leftOut.contains(QLatin1String(library)))
            lacking << use;
    }
    return lacking;
}

} // namespace

void showShortcuts(QWidget* parent, const QMenuBar& menus, const QString& tip) {
    auto* dialog = new QDialog(parent);
    Ui::ShortcutsDialog ui;
    ui.setupUi(dialog);
    ui.tip->setText(tip);
    const auto add = [&](const QString& name, const QKeySequence& keys) {
        ui.shortcuts->addTopLevelItem(new QTreeWidgetItem({name, keys.toString(QKeySequence::NativeText)}));
    };
    for (const QAction* menu : menus.actions()) {
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                add(plainName(*action), action->shortcut());
        }
    }
    for (int index = 0; index < allPages().size(); ++index)
        add(InfoDialogWords::tr("Go to %1").arg(allPages()[index].title()), keysOfTab(index));
    ui.shortcuts->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    openDialog(dialog);
}

void showAbout(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    Ui::AboutDialog ui;
    ui.setupUi(dialog);
    ui.icon->setPixmap(parent->windowIcon().pixmap({64, 64}, parent->devicePixelRatio()));
    ui.version->setText(InfoDialogWords::tr("Version %1").arg(MADANG_VERSION));
    const QStringList lacking = whatThisBuildLacks();
    ui.lacks->setText(InfoDialogWords::tr("This build lacks: %1").arg(QLocale().createSeparatedList(lacking)));
    ui.lacks->setVisible(!lacking.isEmpty());
    openDialog(dialog);
}

} // namespace madang
