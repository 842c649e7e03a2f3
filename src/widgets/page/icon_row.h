#pragma once

#include "core/phrase.h"
#include "widgets/style/icons.h"

class QMenu;

namespace madang {

/// A labelled icon at the foot of a panel.
struct IconEntry {
    QString name; ///< of its button
    Icon icon;
    Phrase label;
    QAction* action = nullptr;
};

/// The foot of the panel: up to four labelled icons, and More with a menu of the rest.
class IconRow : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostIcons = 4;

    explicit IconRow(QWidget* parent = nullptr);

    QAbstractButton* add(const IconEntry& entry);

    /// Shows or hides that action's icon. Its key works either way.
    void setShown(const QAction* action, bool shown);

    /// A null action stands for a separator.
    void setMore(const QList<QAction*>& actions);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        IconButton* button;
        Phrase label;
        const QAction* action;
    };

    void showMore();

    QList<Entry> m_entries; ///< More is the last
    QMenu* m_more;
};

/// A null action stands for a separator.
void fillMenu(QMenu& menu, const QList<QAction*>& actions);

} // namespace madang
