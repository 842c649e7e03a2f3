#include "games/bridge/view/deal_dialog.h"

#include "games/bridge/view/condition_form.h"
#include "ui_deal_dialog.h"
#include "widgets/page/dialogs.h"

#include <QPushButton>

namespace madang::bridge {

DealDialog::DealDialog(const DealRequest& last, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::DealDialog>()) {
    m_ui->setupUi(this);
    nameAction(m_ui->buttons, tr("Deal"));
    m_ui->boardsBox->setValue(last.boards);
    m_ui->eventEdit->setText(last.event);
    m_ui->seedEdit->setText(last.seed ? QString::number(*last.seed) : QString());
    m_ui->seatTabs->setAccessibleName(tr("Seat"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Deal"));
    m_ui->buttons->button(QDialogButtonBox::Reset)->setText(tr("Clear conditions"));
    for (const Seat seat : allSeats) {
        m_forms[seat] = new ConditionForm(this);
        m_forms[seat]->setObjectName(QString("form") + letterOf(seat));
        m_forms[seat]->setCondition(last.conditions[seat]);
        m_ui->seatTabs->addTab(m_forms[seat], {});
        connect(m_forms[seat], &ConditionForm::changed, this, &DealDialog::review);
    }
    connect(m_ui->seedEdit, &QLineEdit::textChanged, this, &DealDialog::review);
    connect(m_ui->buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] {
        for (ConditionForm* form : m_forms)
            form->setCondition({});
    });
    review();
}

DealDialog::~DealDialog() = default;

DealRequest DealDialog::request() const {
    DealRequest entered{m_ui->boardsBox->value(), m_ui->eventEdit->text().trimmed()};
    bool isNumber = false;
    if (const std::uint64_t seed = m_ui->seedEdit->text().toULongLong(&isNumber); isNumber)
        entered.seed = seed;
    for (const Seat seat : allSeats)
        entered.conditions[seat] = m_forms[seat]->condition();
    return entered;
}

void DealDialog::review() {
    const DealRequest entered = request();
    for (const Seat seat : allSeats)
        m_ui->seatTabs->setTabText(indexOf(seat), nameOf(seat) + (entered.conditions[seat] == Condition() ? "" : " ●"));

    QString problem;
    if (!entered.seed && !m_ui->seedEdit->text().trimmed().isEmpty())
        problem = tr("A seed is a whole number of up to 19 digits.");
    else if (const std::optional<Clash> clash = simpleClashIn(entered.conditions))
        problem = describe(*clash);
    m_ui->status->setStatus(problem.isEmpty() ? Tone::Good : Tone::Bad,
                            problem.isEmpty() ? tr("Every deal that meets the conditions is equally likely.")
                                              : problem);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

} // namespace madang::bridge
