#pragma once

#include "core/phrase.h"
#include "widgets/style/icons.h"

class QMenu;

namespace madang {

/// The foot of the panel: up to four labelled icons, and More with a menu of the rest.
class IconRow : public QWidget {
    Q_OBJECT

public:
    static constexpr int mostIcons = 4;

    explicit IconRow(QWidget* parent = nullptr);

    QAbstractButton* add(const QString& name, Icon icon, const Phrase& label);

    /// A null action stands for a separator.
    void setMore(const QList<QAction*>& actions);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        IconButton* button;
        Phrase label;
    };

    void showMore();

    QList<Entry> m_entries; ///< More is the last
    QMenu* m_more;
};

/// A null action stands for a separator.
void fillMenu(QMenu& menu, const QList<QAction*>& actions);

} // namespace madang
