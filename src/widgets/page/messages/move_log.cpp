#include "widgets/page/messages/move_log.h"

#include "widgets/style/theme.h"

#include <QScrollBar>

namespace madang {
namespace {

constexpr int fewestLines = 3;
constexpr int gapAbove = 4;
constexpr int eventsAtATime = 100;

} // namespace

MoveLog::MoveLog(QWidget* parent) : QPlainTextEdit(parent) {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff); // the space at the end of a full line would bring it up
    setFocusPolicy(Qt::NoFocus);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(false);
    setAccessibleName(tr("Log"));
    setViewportMargins(0, gapAbove, 0, 0);
    document()->setDocumentMargin(0);

    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &MoveLog::reachFurtherBack, Qt::QueuedConnection);
}

void MoveLog::showEvents(int count, int linesOfLast) {
    m_count = count;
    m_linesOfLast = linesOfLast;
    m_reach = eventsAtATime;
    // Once for all the events that a Skip plays.
    if (!m_rewordIsDue)
        QMetaObject::invokeMethod(this, &MoveLog::reword, Qt::QueuedConnection);
    m_rewordIsDue = true;
}

void MoveLog::reachFurtherBack(int scrolledTo) {
    if (scrolledTo == 0 || scrolledTo < verticalScrollBar()->maximum() || m_reach >= m_count)
        return;
    m_reach *= 2;
    reword();
    verticalScrollBar()->setValue(scrolledTo);
}

void MoveLog::reword() {
    m_rewordIsDue = false;
    QStringList lines;
    for (int index = std::max(0, m_count - m_reach); index < m_count; ++index)
        lines += linesOf(index).mid(0, index == m_count - 1 ? m_linesOfLast : allLines);
    std::ranges::reverse(lines);
    setPlainText(lines.join('\n'));
    colourEntries();
}

void MoveLog::colourEntries() {
    moveCursor(QTextCursor::Start);
    QTextEdit::ExtraSelection older{QTextCursor(document()), {}};
    older.cursor.movePosition(QTextCursor::EndOfBlock);
    older.cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    older.format.setForeground(theme().quiet);
    QList selections{older};
    const QString text = m_redLetters.isEmpty() ? QString() : toPlainText();
    for (int place = 0; place < text.size(); ++place) {
        if (!m_redLetters.contains(text[place]))
            continue;
        QTextEdit::ExtraSelection red{QTextCursor(document()), {}};
        red.cursor.setPosition(place);
        red.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        red.format.setForeground(theme().bad.ink);
        selections << red;
    }
    setExtraSelections(selections);
}

QSize MoveLog::sizeHint() const {
    return {100, fontMetrics().height() * fewestLines + gapAbove};
}

void MoveLog::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        setAccessibleName(tr("Log"));
        reword();
    } else if (event->type() == QEvent::PaletteChange) {
        colourEntries();
    }
}

} // namespace madang
