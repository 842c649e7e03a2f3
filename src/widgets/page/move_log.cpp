#include "widgets/page/move_log.h"

#include "widgets/style/theme.h"

#include <QApplication>
#include <QPainter>

namespace madang {
namespace {

constexpr int fewestLines = 5;
constexpr int gapAbove = 7;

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

    QFont smaller;
    smaller.setPointSizeF(QApplication::font().pointSizeF() * 0.93);
    setFont(smaller);
}

void MoveLog::add(const Phrase& entry) {
    QTextCursor(document()).insertText(m_entries.isEmpty() ? entry() : entry() + '\n');
    m_entries.append(entry);
    colourEntries();
}

void MoveLog::setEntries(QList<Phrase> oldestFirst) {
    m_entries = std::move(oldestFirst);
    reword();
}

void MoveLog::reword() {
    QStringList lines;
    for (const Phrase& entry : std::as_const(m_entries))
        lines.prepend(entry());
    setPlainText(lines.join('\n'));
    colourEntries();
}

void MoveLog::colourEntries() {
    moveCursor(QTextCursor::Start);
    QTextEdit::ExtraSelection older{QTextCursor(document()), {}};
    older.cursor.movePosition(QTextCursor::EndOfBlock);
    older.cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    older.format.setForeground(theme().quiet);
    setExtraSelections({older});
}

QSize MoveLog::sizeHint() const {
    return {100, fontMetrics().height() * fewestLines + gapAbove};
}

bool MoveLog::event(QEvent* event) {
    // In a scroll area paintEvent() is for the viewport, and the rule lies in the margin above that.
    if (event->type() == QEvent::Paint)
        QPainter(this).fillRect(0, 2, width(), 1, theme().line);
    return QPlainTextEdit::event(event);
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
