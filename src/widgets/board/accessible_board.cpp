#include "widgets/board/accessible_board.h"

#include "widgets/board/board_widget.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace madang {
namespace {

/// One spot as a screen reader sees it. It holds no state, and asks the board each time.
class AccessibleSpot : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSpot(BoardWidget* board, int spot) : m_board(board), m_spot(spot) {}

    int spot() const { return m_spot; }

    bool isValid() const override { return m_board && m_spot < m_board->spotCount(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_board ? m_board->window()->windowHandle() : nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_board); }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? m_board->spotName(m_spot) : QString();
    }
    void setText(QAccessible::Text, const QString&) override {}
    QAccessible::Role role() const override { return canPress() ? QAccessible::Button : QAccessible::StaticText; }
    QRect rect() const override {
        return isValid() ? m_board->spotGeometry(m_spot).translated(m_board->mapToGlobal(QPoint())) : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State now;
        now.invisible = !isValid() || !m_board->isVisible();
        now.focusable = isValid() && m_board->cursorSpot() != BoardWidget::noSpot;
        now.focused = isValid() && m_board->hasFocus() && m_board->cursorSpot() == m_spot;
        return now;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    QStringList actionNames() const override { return canPress() ? QStringList{pressAction()} : QStringList(); }
    QStringList keyBindingsForAction(const QString&) const override { return {}; }

    void doAction(const QString& name) override {
        if (name == pressAction() && canPress())
            m_board->press(m_spot);
    }

private:
    bool canPress() const { return isValid() && m_board->canPress(m_spot); }

    QPointer<BoardWidget> m_board;
    int m_spot;
};

/// A board as a screen reader sees it.
class AccessibleBoard : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardWidget* shown) : QAccessibleWidget(shown, QAccessible::Grouping) {}

    ~AccessibleBoard() override {
        for (const QAccessible::Id id : std::as_const(m_spots))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return board() ? board()->spotCount() : 0; }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_spots.contains(index))
            m_spots[index] = QAccessible::registerAccessibleInterface(new AccessibleSpot(board(), index));
        return QAccessible::accessibleInterface(m_spots[index]);
    }

    int indexOfChild(const QAccessibleInterface* candidate) const override {
        const auto* spot = dynamic_cast<const AccessibleSpot*>(candidate);
        return spot && spot->parent() == this ? spot->spot() : -1;
    }

    QAccessibleInterface* focusChild() const override {
        return board() && board()->hasFocus() ? child(board()->cursorSpot()) : nullptr;
    }

private:
    /// Null once the board is being destroyed.
    BoardWidget* board() const { return qobject_cast<BoardWidget*>(object()); }

    mutable QHash<int, QAccessible::Id> m_spots;
};

QAccessibleInterface* interfaceFor(const QString& className, QObject* object) {
    return className == BoardWidget::staticMetaObject.className()
               ? new AccessibleBoard(static_cast<BoardWidget*>(object))
               : nullptr;
}

} // namespace

void installBoardAccessibility() {
    QAccessible::installFactory(interfaceFor);
}

} // namespace madang
