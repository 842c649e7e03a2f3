#include "games/tilt/view/numbers_dialog.h"

#include "games/tilt/view/map_painting.h"
#include "ui_numbers_dialog.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/scale.h"

#include <QPushButton>
#include <QShortcut>

namespace madang::tilt {

NumbersDialog::NumbersDialog(const Map& start, Drafts drafts, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NumbersDialog>()), m_drafts(drafts) {
    m_ui->setupUi(this);
    QFont large;
    large.setPixelSize(scaled(22));
    nameAction(m_ui->buttons, drafts == Drafts::Allowed ? tr("Use this map") : tr("Play"));
    large.setWordSpacing(6);
    m_ui->text->setFont(large);
    // Enter alone starts a new row.
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, m_ui->buttons->button(QDialogButtonBox::Ok), &QPushButton::click);

    connect(m_ui->text, &QPlainTextEdit::textChanged, this, &NumbersDialog::readText);
    m_ui->text->setPlainText(writeMaps({{start}}).trimmed());
    m_ui->text->selectAll();
}

NumbersDialog::~NumbersDialog() = default;

void NumbersDialog::readText() {
    const QString text = m_ui->text->toPlainText();
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_reading.startOn(
        text.size(), [text](const Job::Context&) { return readMaps(text); },
        [this](const MapsRead& read) { showRead(read); });
}

void NumbersDialog::showRead(const MapsRead& read) {
    if (read)
        m_levels = *read;
    // In the middle of a row the text is seldom a map. The last good one stays, dimmed.
    m_ui->preview->setPaint([this, good = bool(read)](QPainter& painter, const QRectF& rect) {
        painter.setOpacity(good ? 1 : 0.3);
        paintMap(painter, rect, m_levels.first().map);
    });
    if (!read)
        return m_ui->status->setStatus(Tone::Bad, describe(read.error()));

    const Map& map = m_levels.first().map;
    const std::optional<Flaw> flaw = flawOf(map);
    if (flaw)
        m_ui->status->setStatus(Tone::Info, describe(*flaw));
    else if (m_levels.size() > 1)
        m_ui->status->setStatus(Tone::Good,
                                tr("%n map(s). The first is shown.", nullptr, static_cast<int>(m_levels.size())));
    else
        m_ui->status->setStatus(Tone::Good, tr("A map of %1 × %2, ready to play.").arg(map.width()).arg(map.height()));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!flaw || m_drafts == Drafts::Allowed);
}

} // namespace madang::tilt
