#pragma once

#include <QListWidget>

namespace madang::tilt {

/// The packs down the side of the level screen, each with a bar of how far it has been solved.
class PackList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        QString name;
        int solved = 0;
        int levels = 0;       ///< none in a file that cannot be read
        QString heading = {}; ///< of the group that it opens
    };

    explicit PackList(QWidget* parent = nullptr);

    /// Emits no signal.
    void setRows(const QList<Row>& rows, int current);

private:
    QList<Row> m_rows;
};

} // namespace madang::tilt
