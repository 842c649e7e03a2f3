#include "games/editor/view/sharing/worksheet_dialog.h"

#include "games/editor/model/pack_solutions.h"
#include "ui_worksheet_dialog.h"
#include "widgets/page/dialogs.h"

namespace madang::editor {
namespace {

constexpr std::array layouts{MapsPerPage::One, MapsPerPage::Four, MapsPerPage::Six};

} // namespace

WorksheetDialog::WorksheetDialog(QString title, const QList<tilt::Level>& levels, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::WorksheetDialog>()), m_title(std::move(title)) {
    m_ui->setupUi(this);
    nameAction(m_ui->buttons, tr("&Print…"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    m_ui->perPageBox->setCurrentIndex(levels.size() == 1 ? 0 : levels.size() <= 4 ? 1 : 2);
    m_ui->status->setStatus(Tone::Info, tr("Working out the answers…"));
    connect(m_ui->perPageBox, &QComboBox::currentIndexChanged, this, &WorksheetDialog::showPreview);
    connect(m_ui->pdfButton, &QPushButton::clicked, this, [this] {
        m_wantsPdf = true;
        accept();
    });
    m_solving.start([levels](const Job::Context& job) { return solveEach(levels, job.cancelled); },
                    [this, levels](const QList<tilt::Solution>& solutions) { takeSolutions(levels, solutions); });
}

WorksheetDialog::~WorksheetDialog() = default;

void WorksheetDialog::takeSolutions(const QList<tilt::Level>& levels, const QList<tilt::Solution>& solutions) {
    for (qsizetype index = 0; index < levels.size(); ++index) {
        if (solutions[index].wins())
            m_exercises.append({levels[index].map, levels[index].title, solutions[index].moves});
    }
    const int leftOut = static_cast<int>(levels.size() - m_exercises.size());
    if (leftOut == 0)
        m_ui->status->setStatus(Tone::Good, tr("The answer key comes last, on a page of its own."));
    else
        m_ui->status->setStatus(Tone::Bad, tr("%n map(s) with no solution will be left out.", nullptr, leftOut));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_exercises.isEmpty());
    m_ui->pdfButton->setEnabled(!m_exercises.isEmpty());
    showPreview();
}

Printout WorksheetDialog::printout() const {
    return worksheetOf(m_title, m_exercises, layouts.at(m_ui->perPageBox->currentIndex()));
}

void WorksheetDialog::showPreview() {
    m_ui->preview->setPaint(previewOf(printout()));
}

} // namespace madang::editor
