#pragma once

#include "games/bingo/model/lists/list_source.h"

#include <QObject>

namespace madang::bingo {

/// The last word list that was typed, pasted or opened, whether or not it was then used. It outlives every dialog.
class KeptList : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const ListSource& source() const { return m_source; }

    void keep(const ListSource& source) {
        if (source == m_source)
            return;
        m_source = source;
        emit changed();
    }

signals:
    void changed();

private:
    ListSource m_source;
};

} // namespace madang::bingo
