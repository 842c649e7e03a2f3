#pragma once

#include "core/phrase.h"
#include "widgets/style/labels.h"

#include <QFrame>
#include <QTimer>

class QAbstractButton;

namespace madang {

/// A message, with what can be done about it.
struct Notice {
    struct Choice {
        Phrase label;
        std::function<void()> act;
    };

    static constexpr int mostChoices = 2;

    Tone tone = Tone::Info;
    Phrase text;
    QList<Choice> choices = {};
};

/// A floating message, which says something without stopping play. It is hidden while there is nothing to say, and
/// good news with no choices leaves by itself. Its parent places it whenever it is reshaped().
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Shows it at once, in place of whatever was there.
    void say(const Notice& notice);

    /// Shows it once the earlier ones are closed.
    void enqueue(const Notice& notice);

    /// For a message that follows from a state, and so is given again and again. Once closed, it stays away until
    /// there is another.
    void keep(const std::optional<Notice>& notice);

    /// Asks the notice for its words again, for one that tells of progress.
    void reword();

    /// As a click on Close.
    void dismiss();

    void clear();
    QString text() const;
    bool showsFailure() const { return isVisible() && m_notices.first().tone == Tone::Bad; }

    /// It is higher than the room only for a text that would otherwise be too small to read.
    QSize sizeWithin(QSize room) const;

signals:
    void closed();
    void reshaped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();
    void choose(qsizetype index);

    QList<Notice> m_notices;
    QString m_kept;
    FittedLabel* m_label;
    QList<QAbstractButton*> m_choices;
    QAbstractButton* m_close;
    QTimer m_life;
};

} // namespace madang
