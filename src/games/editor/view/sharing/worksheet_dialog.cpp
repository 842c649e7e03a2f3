#include "games/editor/view/sharing/worksheet_dialog.h"

#include "games/editor/model/pack_solutions.h"
#include "ui_worksheet_options.h"

namespace madang::editor {
namespace {

constexpr std::array layouts{MapsPerPage::One, MapsPerPage::Four, MapsPerPage::Six};

} // namespace

WorksheetDialog::WorksheetDialog(Page& page, QString title, const QString& suggestedPdf,
                                 const QList<tilt::Level>& levels)
    : PaperDialog(page, tr("Print a worksheet"), suggestedPdf), m_form(std::make_unique<Ui::WorksheetOptions>()),
      m_title(std::move(title)) {
    m_form->setupUi(options());
    m_form->perPageBox->setCurrentIndex(levels.size() == 1 ? 0 : levels.size() <= 4 ? 1 : 2);
    setStatus(Tone::Info, tr("Working out the answers…"));
    m_solving.start([levels](const Job::Context& job) { return solveEach(levels, job.cancelled); },
                    [this, levels](const QList<tilt::Solution>& solutions) { takeSolutions(levels, solutions); });
}

WorksheetDialog::~WorksheetDialog() = default;

void WorksheetDialog::takeSolutions(const QList<tilt::Level>& levels, const QList<tilt::Solution>& solutions) {
    QList<Exercise> exercises;
    for (qsizetype index = 0; index < levels.size(); ++index) {
        if (solutions[index].wins())
            exercises.append({levels[index].map, levels[index].title, solutions[index].moves});
    }
    const int leftOut = static_cast<int>(levels.size() - exercises.size());
    if (leftOut == 0)
        setStatus(Tone::Good, tr("The answer key comes last, on a page of its own."));
    else
        setStatus(Tone::Bad, tr("%n map(s) with no solution will be left out.", nullptr, leftOut));
    if (!exercises.isEmpty())
        setPrintout([this, exercises] {
            return worksheetOf(m_title, exercises, layouts.at(m_form->perPageBox->currentIndex()));
        });
}

} // namespace madang::editor
