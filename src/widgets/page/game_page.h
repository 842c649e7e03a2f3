#pragma once

#include "widgets/page/page.h"
#include "widgets/page/panel.h"
#include "widgets/page/playback.h"
#include "widgets/page/undo_actions.h"

namespace madang {

/// The usual page: a stage and one panel beside it, which follow a model.
///
/// It shows the last event that was played, never the live model, which may already be further on.
class GamePage : public Page {
    Q_OBJECT

public:
    Model& model() const final { return *m_model; }

protected:
    explicit GamePage(QWidget* parent);

    /// The last step of a page's constructor. `content` holds the board, and passes the focus on to it.
    void setUp(Model& pageModel, QWidget* content);

    Stage& stage() const { return *m_stage; }
    Panel& panel() const { return *m_panel; }
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    UndoActions& history() { return m_history; }
    const UndoActions& history() const { return m_history; }

    /// For More. The window does the opening.
    QAction* openAction() const { return m_openAction; }

    /// A null action among the rest stands for a separator.
    void setIcons(const QList<IconEntry>& icons, const QList<QAction*>& underMore);
    IconEntry undoIcon() const;
    static IconEntry hintIcon(QAction* hint);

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

    virtual void undo() { m_model->undo(); }
    virtual void redo() { m_model->redo(); }

    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Model* m_model = nullptr;
    Stage* m_stage;
    Panel* m_panel;
    QAction* m_openAction;
    UndoActions m_history;
    Playback m_playback;
};

} // namespace madang
