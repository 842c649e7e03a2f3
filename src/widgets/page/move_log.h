#pragma once

#include "widgets/page/phrase.h"

#include <QPlainTextEdit>

namespace madang {

/// What has happened so far, newest first. It rewords itself when the language changes.
class MoveLog : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit MoveLog(QWidget* parent = nullptr);

    void add(const Phrase& entry);
    void setEntries(QList<Phrase> oldestFirst);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void reword();
    void colourEntries();

    QList<Phrase> m_entries;
};

} // namespace madang
