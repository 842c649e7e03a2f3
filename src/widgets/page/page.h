#pragma once

#include "core/documents/errands.h"
#include "core/documents/file_link.h"
#include "core/model.h"
#include "widgets/page/stage.h"

#include <QMap>
#include <QWidget>

class QAbstractButton;

namespace madang {

class Session;

/// What fills a tab, and all that the window knows of a game: its menus, its document and a place for messages.
/// A subpage can take the place of its home for a while.
class Page : public QWidget {
    Q_OBJECT

public:
    /// The File menu has the window's own Open between the first two.
    enum class Menu { FileNew, FileSave, Edit, Game };

    /// Open and Save share one folder, and pictures and PDFs have another.
    enum class Folder { Documents, Exports };

    /// The file that a page is working on.
    struct DocumentTitle {
        QString name;
        bool modified = false;
    };

    virtual Model& model() const = 0;

    /// A null action stands for a separator.
    QList<QAction*> actionsIn(Menu menu) const;

    /// What the window's title should name, if anything.
    virtual std::optional<DocumentTitle> document() const { return std::nullopt; }

    /// Called only for pages whose entry says that they take files.
    virtual void openFile(const FileContent& /*file*/) {}

    /// Where guests would take part. Null if this page has no place for them.
    virtual Session* session() const { return frontPage() ? frontPage()->session() : nullptr; }

    /// Whether, in full screen, it is for an audience and wants no menus or tabs.
    virtual bool isShow() const { return frontPage() && frontPage()->isShow(); }

    /// Gets the guests into that session, with a dialog if need be.
    virtual void seatGuests();

    /// Saving and printing, which the window lets finish before it closes.
    Errands& errands() { return m_errands; }
    virtual bool isWorking() const { return m_errands.isBusy(); }

    /// How far that work has come, if there is something to say.
    virtual QString describeWork() const { return {}; }

    /// Where its file dialogs open. Until something has been exported, that folder is empty.
    QString folder(Folder kind) const { return m_folders.value(kind); }
    void setFolder(Folder kind, const QString& path);

    /// In place of the notice that is showing, or after it.
    void say(const Notice& message) { notice().say(message); }
    void sayAlso(const Notice& message) { notice().enqueue(message); }

    /// Floats over the stage until the person first changes something.
    void showTip(const Phrase& tip) { m_homeStage->setTip(tip); }

    void focusBoard();

    /// What Esc does: closes a message, leaves a subpage, or else puts the result aside. False if there was none.
    bool dismissOverlay();

signals:
    void documentChanged();
    void menusChanged();
    void openRequested();
    void inviteRequested();
    void folderChanged(madang::Page::Folder kind, const QString& path);

    /// A file was read or written, and belongs among the recent ones.
    void fileUsed(const QString& path);

protected:
    explicit Page(QWidget* parent);

    /// What the page usually shows, and the stage in that. Call one of these once.
    void setHome(QWidget* home, Stage& stage);
    void setHome(Page* home) { setHome(home, *home->m_homeStage); }

    /// Null brings the home back. If it is a Stage, notices appear on it. If it is a page, its menus and keys take the
    /// place of this one's too, except that this one's document can still be saved.
    void showSubpage(QWidget* subpage);
    bool showsSubpage() const { return m_front != m_home; }

    /// What Esc does on one.
    virtual void leaveSubpage() { showSubpage(nullptr); }

    /// That of the stage in sight.
    NoticeBar& notice() const;

    void addToMenu(Menu menu, const QList<QAction*>& actions) { m_menus[menu] += actions; }

    /// The button triggers the action, and is greyed out with it.
    void bind(QAbstractButton* button, QAction* action);

    /// Says what an action does, and binds a button to it if there is one. Holding its key does not repeat it.
    void offer(QAction* action, QAbstractButton* button, const std::function<void()>& act);

private:
    Page* frontPage() const { return qobject_cast<Page*>(m_front); }
    void bringToFront(QWidget* widget);

    QWidget* m_home = nullptr;
    Stage* m_homeStage = nullptr;
    QWidget* m_front = nullptr; ///< the home or a subpage
    QMap<Menu, QList<QAction*>> m_menus;
    QMap<Folder, QString> m_folders;
    Errands m_errands;
};

} // namespace madang
