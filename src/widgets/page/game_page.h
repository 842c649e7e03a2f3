#pragma once

#include "core/documents/errands.h"
#include "core/documents/file_link.h"
#include "core/model.h"
#include "widgets/page/playback.h"
#include "widgets/page/stage.h"
#include "widgets/style/icons.h"

#include <QMap>
#include <QWidget>

#include <memory>

class QAbstractButton;

namespace Ui {
class GamePage;
}

namespace madang {

/// A tab: a stage, and one panel beside it. This is all that the window knows of a game.
///
/// A page shows the last event that was played, never the live model, which may already be further on.
class GamePage : public QWidget {
    Q_OBJECT

public:
    /// The File menu has the window's own Open between the first two.
    enum class Menu { FileNew, FileSave, Edit, Game };

    /// The file that a page is working on.
    struct DocumentTitle {
        QString name;
        bool modified = false;
    };

    ~GamePage() override;

    Model& model() const { return *m_model; }

    /// A null action stands for a separator.
    QList<QAction*> actionsIn(Menu menu) const;

    /// What the window's title should name, if anything.
    virtual std::optional<DocumentTitle> document() const { return std::nullopt; }

    /// Called only for pages whose entry says that they take files.
    virtual void openFile(const FileContent& /*file*/) {}

    /// Gets the guests into a game here, with a dialog if need be. False if this page has no seats for them.
    virtual bool seatGuests() { return false; }

    /// Saving and printing, which the window lets finish before it closes.
    Errands& errands() { return m_errands; }
    virtual bool isWorking() const { return m_errands.isBusy(); }

    /// Where its file dialogs open.
    const QString& folder() const { return m_folder; }
    void setFolder(const QString& path);

    /// In place of the notice that is showing, or after it.
    void say(const Notice& message) { notice().say(message); }
    void sayAlso(const Notice& message) { notice().enqueue(message); }

    /// Floats over the stage until the person first changes something.
    void showTip(const Phrase& tip);

    void focusBoard();

    /// What Esc does: closes a message, or else puts the result aside. False if there was neither.
    bool dismissOverlay();

signals:
    void documentChanged();
    void menusChanged();
    void openRequested();
    void folderChanged(const QString& path);

    /// A file was read or written, and belongs among the recent ones.
    void fileUsed(const QString& path);

protected:
    /// The top of the panel.
    struct Heading {
        QString place; ///< where you are
        QString title;
        QString task = {}; ///< what to do now
    };

    /// A labelled icon at the foot of the panel.
    struct IconEntry {
        QString name; ///< of its button
        Icon icon;
        Phrase label;
        QAction* action;
    };

    explicit GamePage(QWidget* parent);

    /// The widget in the side panel for the page's own form.
    QWidget* controls() const;

    /// The last step of a page's constructor. `content` holds the board, and passes the focus on to it.
    void setUp(Model& pageModel, QWidget* content);

    /// A null action among the rest stands for a separator.
    void setIcons(const QList<IconEntry>& icons, const QList<QAction*>& underMore);
    IconEntry undoIcon() const;
    static IconEntry hintIcon(QAction* hint);

    /// A screen of the page's own takes the place of the stage and the panel. Null brings those back.
    /// If it is a Stage, notices appear on it. If it is a page, its menus and keys take the place of this one's too.
    void showScreen(QWidget* screen);

    void addToMenu(Menu menu, const QList<QAction*>& actions) { m_menus[menu] += actions; }
    QAction* undoAction() const;
    QAction* redoAction() const;
    QAction* openAction() const;

    /// The button triggers the action, and is greyed out with it.
    void bind(QAbstractButton* button, QAction* action);

    /// Says what an action does, and binds a button to it if there is one. Holding its key does not repeat it.
    void offer(QAction* action, QAbstractButton* button, const std::function<void()>& act);

    void setHeading(const Heading& heading);
    const Heading& heading() const { return m_heading; }
    Stage& stage() const;
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    NoticeBar& notice() const;
    Banner& banner() const { return stage().result(); }

    void complain(const Phrase& text);
    void celebrate();

    /// Brings the words, figures and actions in line with what is shown.
    void refresh();

    /// Drops what is playing, and shows the model as it is now.
    void jumpToModel();

    virtual void retranslate() = 0;
    virtual void updateControls() = 0;

    /// Shows the model's present state.
    virtual void showModel() = 0;

    /// The hint, warning or lesson that floats over the stage just now.
    virtual std::optional<Notice> advice() const { return std::nullopt; }

    /// The same for something that holds up the game. It goes before any advice.
    virtual std::optional<Notice> warning() { return std::nullopt; }
    /// What Esc does on such a screen.
    virtual void leaveScreen() { showScreen(nullptr); }

    /// "Undo" is another word in Korean for a move than for an edit.
    virtual QString undoText() const;

    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPanel();
    GamePage* innerPage() const { return qobject_cast<GamePage*>(m_screen); }
    void updateAdvice();

    std::unique_ptr<Ui::GamePage> m_ui;
    Model* m_model = nullptr;
    QWidget* m_screen = nullptr;
    Heading m_heading;
    std::optional<Notice> m_tip;
    QMap<Menu, QList<QAction*>> m_menus;
    Playback m_playback;
    QString m_folder;
    Errands m_errands;
};

} // namespace madang
