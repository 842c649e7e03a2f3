#include "games/editor/view/sharing/share_dialog.h"

#include "games/tilt/model/maps/map_file.h"
#include "games/tilt/view/map_painting.h"
#include "games/tilt/words/web_page.h"
#include "ui_share_dialog.h"
#include "widgets/board/painting.h"
#include "widgets/page/dialogs.h"
#include "widgets/style/scale.h"
#include "widgets/style/theme.h"

#include <cmath>

namespace madang::editor {

namespace {

constexpr int mostPreviewed = 12;

void paintPreview(QPainter& painter, const QRectF& rect, const QList<tilt::Level>& levels, bool titled) {
    fillRounded(painter, rect, scaled(12), theme().well);
    const int count = static_cast<int>(levels.size());
    const int columns = std::max(1, static_cast<int>(std::ceil(std::sqrt(count))));
    const int rows = std::max(1, (count + columns - 1) / columns);
    const QSizeF size(rect.width() / columns, rect.height() / rows);
    const double caption = titled ? scaled(22) : 0;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const QRectF place =
            inset({rect.topLeft() + QPointF(index % columns * size.width(), row * size.height()), size}, scaled(8));
        tilt::paintMap(painter, place.adjusted(0, 0, 0, -caption), levels[index].map);
        if (titled)
            drawLabel(painter, place.adjusted(0, place.height() - caption, 0, 0),
                      levels[index].title.isEmpty() ? QString::number(index + 1) : levels[index].title,
                      {caption * 0.6, theme().text});
    }
}

} // namespace

QString shareTextOf(const QList<tilt::Level>& levels) {
    QStringList lines;
    for (const tilt::Level& level : levels) {
        if (!level.title.isEmpty())
            lines << "Title: " + tilt::tidyTitle(level.title);
        lines << level.map.shareCode();
    }
    return lines.join('\n');
}

ShareDialog::ShareDialog(QList<tilt::Level> pack, tilt::Level current, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ShareDialog>()), m_pack(std::move(pack)),
      m_current(std::move(current)) {
    m_ui->setupUi(this);
    m_ui->packBox->setVisible(m_pack.size() > 1);
    for (const QAbstractButton* button : QList<QAbstractButton*>{m_ui->pageButton, m_ui->textButton,
                                                                 m_ui->pictureButton, m_ui->paperButton, m_ui->packBox})
        connect(button, &QAbstractButton::toggled, this, &ShareDialog::showChoice);
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        m_copiesPicture = true;
        accept();
    });
    showChoice();
    m_ui->pageButton->setFocus();
}

ShareDialog::~ShareDialog() = default;

ShareDialog::Form ShareDialog::form() const {
    if (m_ui->pictureButton->isChecked())
        return m_copiesPicture ? Form::CopiedPicture : Form::PictureFile;
    return m_ui->pageButton->isChecked() ? Form::WebPage : m_ui->textButton->isChecked() ? Form::Text : Form::Worksheet;
}

QList<tilt::Level> ShareDialog::chosenLevels() const {
    return m_ui->packBox->isChecked() && !m_ui->pictureButton->isChecked() ? m_pack : QList{m_current};
}

QList<tilt::Level> ShareDialog::levels() const {
    QList<tilt::Level> chosen = chosenLevels();
    if (form() != Form::WebPage)
        return chosen;
    chosen.removeIf([](const tilt::Level& level) { return tilt::flawOf(level.map).has_value(); });
    return chosen.mid(0, tilt::mostMapsInPage);
}

void ShareDialog::showChoice() {
    const Form chosen = form();
    const QList<tilt::Level> held = levels();
    const int leftOut = static_cast<int>(chosenLevels().size() - held.size());
    m_ui->packBox->setEnabled(chosen != Form::PictureFile);
    m_ui->copyButton->setVisible(chosen == Form::PictureFile);
    m_ui->textPreview->setVisible(chosen == Form::Text);
    m_ui->textPreview->setPlainText(chosen == Form::Text ? shareTextOf(held) : QString());
    m_ui->preview->setVisible(chosen != Form::Text);
    m_ui->preview->setPaint([shown = held.mid(0, mostPreviewed), chosen](QPainter& painter, const QRectF& rect) {
        paintPreview(painter, rect, shown, chosen != Form::PictureFile);
    });
    m_ui->problem->setVisible(leftOut > 0);
    m_ui->problem->setStatus(
        Tone::Bad,
        held.size() == tilt::mostMapsInPage
            ? tr("A page holds only the first %L1 maps.").arg(held.size())
            : tr("%n unfinished map(s) will be left out. A map needs one hole and a red.", nullptr, leftOut));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!held.isEmpty());
    nameAction(m_ui->buttons, chosen == Form::Text        ? tr("&Copy")
                              : chosen == Form::Worksheet ? tr("&Print…")
                                                          : tr("&Save…"));
    m_ui->note->setText(
        chosen == Form::WebPage
            ? tr("One file that anyone can play in a browser, on a phone too, with no Madang and no network.")
        : chosen == Form::Text
            ? tr("For a message. A friend can paste it into Tilt. Ctrl+Shift+C copies this map at any time.")
        : chosen == Form::Worksheet ? tr("On paper or as a PDF, with the answers. Ctrl+P prints at any time.")
                                    : tr("This map, as PNG or SVG."));
}

} // namespace madang::editor
