#pragma once

#include "widgets/style/labels.h"

#include <QFrame>
#include <QVariantAnimation>

class QPushButton;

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

    void triggerMain();

    /// How much of it has come into view, from 0 to 1.
    double risen() const;

signals:
    void chosen();
    void reshaped();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Content> m_content;
    FittedLabel* m_title;
    FittedLabel* m_detail;
    QPushButton* m_main;
    QPushButton* m_other;
    QVariantAnimation m_entrance;
};

} // namespace madang
