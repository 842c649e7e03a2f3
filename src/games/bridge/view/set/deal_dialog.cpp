#include "games/bridge/view/set/deal_dialog.h"

#include "core/words/sentences.h"
#include "games/bridge/model/dealing/briefs/auction_bounds.h"
#include "games/bridge/view/auction/auction_dialog.h"
#include "games/bridge/words/brief_words.h"
#include "ui_deal_dialog.h"
#include "widgets/page/dialogs.h"
#include "widgets/page/tab_order.h"

#include <QInputDialog>
#include <QPushButton>

namespace madang::bridge {
namespace {

constexpr int longestRecipeName = 60;

} // namespace

DealDialog::DealDialog(BridgePreferences& preferences, bool adds, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::DealDialog>()), m_preferences(preferences) {
    m_ui->setupUi(this);
    setWindowTitle(adds ? tr("Add boards to the set") : tr("Deal a new set"));
    nameAction(m_ui->buttons, adds ? tr("Deal and add") : tr("Deal"));
    m_ui->eventLabel->setVisible(!adds);
    m_ui->eventEdit->setVisible(!adds);
    m_ui->boardsBox->setValue(preferences.request().boards);
    m_ui->eventEdit->setText(preferences.request().event);
    for (const Seat seat : allSeats)
        m_ui->dealerBox->addItem(nameOf(seat));
    const QString lastSeed = QString::number(preferences.lastSeed().value_or(0));
    m_ui->lastSeedButton->setText(tr("Use %1 again").arg(lastSeed));
    m_ui->lastSeedButton->setVisible(preferences.lastSeed().has_value());

    connect(m_ui->lastSeedButton, &QPushButton::clicked, this, [this, lastSeed] { m_ui->seedEdit->setText(lastSeed); });
    connect(m_ui->recipeBox, &QComboBox::activated, this, &DealDialog::chooseRecipe);
    connect(m_ui->keepButton, &QPushButton::clicked, this, &DealDialog::askToKeepRecipe);
    connect(m_ui->forgetButton, &QPushButton::clicked, this, &DealDialog::forgetRecipe);
    connect(m_ui->auctionButton, &QPushButton::clicked, this, &DealDialog::askForCalls);
    connect(m_ui->quietBox, &QCheckBox::clicked, this,
            [this](bool quiet) { showBrief(withQuietOpponents(request().brief, quiet)); });
    connect(m_ui->seedEdit, &QLineEdit::textChanged, this, &DealDialog::review);
    connect(m_ui->dealerBox, &QComboBox::currentIndexChanged, this, &DealDialog::review);
    connect(m_ui->form, &BriefForm::changed, this, &DealDialog::review);
    connect(m_ui->form, &BriefForm::reshaped, this, [this] { orderTabsByLayout({this}); });
    showBrief(preferences.request().brief);
    listRecipes();
    m_ui->boardsBox->setFocus();
    m_ui->boardsBox->selectAll();
}

DealDialog::~DealDialog() = default;

DealRequest DealDialog::request() const {
    DealRequest entered{m_ui->boardsBox->value(), m_ui->eventEdit->text().trimmed(), {}, m_ui->form->brief()};
    bool isNumber = false;
    if (const std::uint64_t seed = m_ui->seedEdit->text().toULongLong(&isNumber); isNumber)
        entered.seed = seed;
    if (m_ui->dealerBox->currentIndex() > 0)
        entered.brief.dealer = allSeats.at(m_ui->dealerBox->currentIndex() - 1);
    entered.brief.auction = m_auction;
    return entered;
}

QList<Recipe> DealDialog::allRecipes() const {
    return QList<Recipe>{{tr("Any deal"), {}}} + lessonRecipes() + m_preferences.recipes();
}

void DealDialog::listRecipes() {
    m_ui->recipeBox->clear();
    for (const Recipe& recipe : allRecipes())
        m_ui->recipeBox->addItem(recipe.name);
    review();
}

void DealDialog::chooseRecipe(int index) {
    const Brief chosen = allRecipes().at(index).brief;
    const bool leavesOpponents = chosen[Holder::East].isEmpty() && chosen[Holder::West].isEmpty() && chosen != Brief();
    showBrief(leavesOpponents ? withQuietOpponents(chosen, m_ui->quietBox->isChecked()) : chosen);
}

void DealDialog::askToKeepRecipe() {
    auto* naming = new QInputDialog(this);
    naming->setWindowTitle(tr("Keep as a recipe"));
    naming->setLabelText(tr("A name for these conditions. A recipe of yours with that name is replaced."));
    naming->setOkButtonText(tr("Keep"));
    naming->findChild<QLineEdit*>()->setMaxLength(longestRecipeName);
    openDialog(naming, [this, naming] {
        QList<Recipe> own = m_preferences.recipes();
        const QString typed = naming->textValue().simplified();
        const QString name = typed.isEmpty() ? tr("My recipe %1").arg(own.size() + 1) : typed;
        own.removeIf([&](const Recipe& recipe) { return recipe.name == name; });
        m_preferences.setRecipes(own + QList<Recipe>{{name, request().brief}});
        listRecipes();
    });
}

void DealDialog::forgetRecipe() {
    QList<Recipe> own = m_preferences.recipes();
    own.removeOne(allRecipes().at(m_ui->recipeBox->currentIndex()));
    m_preferences.setRecipes(own);
    listRecipes();
}

void DealDialog::askForCalls() {
    const Brief brief = request().brief;
    askForFirstCalls({brief.dealer.value_or(Seat::North), Vulnerability::None, m_auction}, this,
                     [this, brief](const Auction& calls) {
                         Brief changed = brief;
                         changed.auction = calls;
                         // The calls were entered from North, and the other conditions are by seat.
                         if (!calls.isEmpty())
                             changed.dealer = brief.dealer.value_or(Seat::North);
                         showBrief(changed);
                     });
}

void DealDialog::showBrief(const Brief& brief) {
    m_auction = brief.auction;
    m_ui->dealerBox->setCurrentIndex(brief.dealer ? indexOf(*brief.dealer) + 1 : 0);
    m_ui->form->setBrief(brief);
}

void DealDialog::review() {
    const DealRequest entered = request();
    const QList<Recipe> known = allRecipes();
    int recipe = static_cast<int>(known.size()) - 1; // from the end, so that one's own name for it wins
    while (recipe >= 0 && known[recipe].brief != entered.brief &&
           known[recipe].brief != withQuietOpponents(entered.brief, false))
        --recipe;
    m_ui->recipeBox->setCurrentIndex(recipe);

    m_ui->quietBox->setChecked(hasQuietOpponents(entered.brief));

    QString problem = m_ui->form->problem();
    if (!entered.seed && !m_ui->seedEdit->text().trimmed().isEmpty())
        problem = tr("A seed is a whole number of up to 19 digits.");
    else if (const Result<Conditions, Clash> bounds =
                 boundsWithAuction(entered.brief, entered.brief.dealer.value_or(Seat::North));
             !bounds && problem.isEmpty())
        problem = describe(bounds.error());
    QStringList said = sentencesOf(entered.brief);
    if (entered.seed)
        said << (m_auction.isEmpty() ? tr("This seed always gives the same boards. It is used once.")
                                     : tr("With an auction, a later Madang may deal other boards from this seed."));
    else if (entered.brief.allowsAnyDeal())
        said << tr("Any deal can come up.");
    m_ui->status->setStatus(problem.isEmpty() ? Tone::Good : Tone::Bad,
                            problem.isEmpty() ? runTogether(said) : problem);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());

    const bool isOwn = recipe >= known.size() - m_preferences.recipes().size();
    m_ui->forgetButton->setVisible(isOwn);
    m_ui->keepButton->setVisible(!isOwn);
    m_ui->keepButton->setEnabled(problem.isEmpty() && entered.brief != Brief());
}

} // namespace madang::bridge
