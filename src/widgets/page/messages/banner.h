#pragma once

#include "widgets/style/labels.h"

#include <QFrame>
#include <QVariantAnimation>

class QPushButton;
class QVBoxLayout;

namespace madang {

/// The result of a game, with what to do next. The stage places it whenever it is reshaped().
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

    /// Rises if it was not showing. Without content it goes away.
    void setContent(const std::optional<Content>& content);

    /// Hides it until the next result. Its main choice can still be triggered.
    void putAside();

    /// Adds a widget under the text, such as the standings.
    void addDetails(QWidget* details);

    void triggerMain();

    QSize sizeWithin(QSize room) const;

    /// How much of it has come into view, from 0 to 1.
    double risen() const;

signals:
    void chosen();
    void reshaped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Content> m_content;
    QVBoxLayout* m_column;
    HeadingLabel* m_title;
    PlainLabel* m_detail;
    QPushButton* m_main;
    QPushButton* m_other;
    QVariantAnimation m_entrance;
};

} // namespace madang
