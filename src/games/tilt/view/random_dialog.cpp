#include "games/tilt/view/random_dialog.h"

#include "games/tilt/model/packs.h"
#include "ui_random_dialog.h"
#include "widgets/page/dialogs.h"

#include <QPushButton>

namespace madang::tilt {

RandomDialog::RandomDialog(const Recipe& last, std::uint64_t seed, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::RandomDialog>()), m_seed(seed) {
    m_ui->setupUi(this);
    nameAction(m_ui->buttons, tr("Make a puzzle"));
    for (const auto& [pack, moves] : gradedPacks) {
        m_ui->lengthBox->addItem(tr("%1: %2 to %3 moves").arg(nameOf(pack)).arg(moves.low).arg(moves.high));
        if (moves == last.moves)
            m_ui->lengthBox->setCurrentIndex(m_ui->lengthBox->count() - 1);
    }
    m_ui->widthBox->setValue(last.size.width());
    m_ui->heightBox->setValue(last.size.height());
}

RandomDialog::~RandomDialog() = default;

Recipe RandomDialog::recipe() const {
    return {{m_ui->widthBox->value(), m_ui->heightBox->value()},
            gradedPacks.at(m_ui->lengthBox->currentIndex()).second,
            mostGradedPieces,
            true};
}

void RandomDialog::accept() {
    for (QWidget* control :
         QWidgetList{m_ui->lengthBox, m_ui->widthBox, m_ui->heightBox, m_ui->buttons->button(QDialogButtonBox::Ok)})
        control->setEnabled(false);
    showProgress(0);
    m_search.start(
        [this, wanted = recipe(), seed = m_seed](const Job::Context& job) {
            Chance chance(seed);
            return generate(wanted, chance, job.cancelled, [&](const Rated& found) {
                job.post([this, moves = found.moves] { showProgress(moves); });
            });
        },
        [this](const std::optional<Rated>& found) {
            m_map = found->map;
            QDialog::accept();
        });
}

void RandomDialog::reject() {
    m_search.cancel();
    QDialog::reject();
}

void RandomDialog::showProgress(int longest) {
    m_ui->progressBar->setMaximum(recipe().moves.low);
    m_ui->progressBar->setValue(std::min(longest, recipe().moves.low));
    m_ui->progressLabel->setText(tr(
        "Searching. The longest so far takes %n move(s). A small board may have no room for more.", nullptr, longest));
}

} // namespace madang::tilt
