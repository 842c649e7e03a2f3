#pragma once

#include "core/phrase.h"
#include "widgets/style/labels.h"

#include <QFrame>

class QPushButton;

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

/// Says something without stopping play, as a message box would. It is hidden while there is nothing to say.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    /// Shows it at once, in place of whatever was there.
    void say(const Notice& notice);

    /// Shows it once the earlier ones are closed.
    void enqueue(const Notice& notice);

    /// As a click on Close.
    void dismiss();

    void clear();
    void precedeInTabOrder(QWidget* next);
    QString text() const;
    bool showsFailure() const { return isVisible() && m_notices.first().tone == Tone::Bad; }

signals:
    void closed();

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();
    void choose(qsizetype index);

    QList<Notice> m_notices;
    PlainLabel* m_label;
    QList<QPushButton*> m_buttons; ///< the choices, then Close
};

} // namespace madang
