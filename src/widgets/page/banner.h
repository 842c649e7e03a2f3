#pragma once

#include "widgets/style/labels.h"

#include <QFrame>
#include <QVariantAnimation>

class QPushButton;
class QVBoxLayout;

namespace madang {

/// The end of a game, shown over the foot of the board with what to do next.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString label;
        QAction* action = nullptr;
    };

    struct Content {
        Tone tone = Tone::Info;
        QString title;
        QString detail;
        Choice main;
        Choice other = {};
    };

    explicit Banner(QWidget* stage);

    /// Slides in if it was not showing. Without content it goes away.
    void setContent(const std::optional<Content>& content);

    /// Adds a widget under the text, such as the standings.
    void addDetails(QWidget* details);

    void triggerMain();

signals:
    void chosen();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* stage, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    Content m_content;
    QVBoxLayout* m_column;
    HeadingLabel* m_title;
    PlainLabel* m_detail;
    QPushButton* m_main;
    QPushButton* m_other;
    QVariantAnimation m_entrance;
};

} // namespace madang
