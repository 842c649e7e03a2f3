#include "games/bridge/view/play/play_launcher.h"

#include "core/words/shortened.h"
#include "games/bridge/words/board_words.h"
#include "widgets/page/dialogs.h"
#include "widgets/table/table_dialog.h"

#include <QCheckBox>

namespace madang::bridge {

PlayLauncher::PlayLauncher(BridgeModel& bridge, TableSession& table, Phrase setName, QWidget& page)
    : m_bridge(bridge), m_table(table), m_setName(std::move(setName)), m_page(page) {}

void PlayLauncher::launch(const std::function<void()>& start) {
    const auto seatAndStart = [this, start] {
        game().seat(m_table.seating().tableForNextGame());
        start();
    };
    if (!game().isInMatch() || (game().match()->boards.size() == 1 && game().isUntouched()))
        return seatAndStart();
    askQuestion(&m_page, tr("Leave the match?"), tr("It is not finished, and will not count."),
                {{tr("&Leave it"), seatAndStart, true}});
}

PlayOptions PlayLauncher::optionsFor(Mode mode) const {
    PlayOptions options = game().options();
    options.role = options.mode == mode ? options.role : Role::Declarer;
    options.mode = mode;
    return options;
}

Mode PlayLauncher::modeFor(const Board& board) const {
    const bool isLesson = !board.record.auction.isEmpty() && !board.record.tricks && board.record.play.size() <= 1;
    if (!isLesson && board.record.contract)
        return Mode::Duplicate;
    return isLesson || game().options().bids() ? Mode::Bridge : Mode::Minibridge;
}

void PlayLauncher::playBoard() {
    const Board* board = m_bridge.document().board();
    if (!board)
        return playFresh(game().options().bids() ? Mode::Bridge : Mode::Minibridge);
    launch([this, chosen = *board, from = sourceOf(m_bridge.document().currentIndex())] {
        game().play(chosen, from, optionsFor(modeFor(chosen)));
    });
}

QString PlayLauncher::describePlayBoard() const {
    const Board* board = m_bridge.document().board();
    const Mode mode = board ? modeFor(*board) : Mode::Minibridge;
    if (mode == Mode::Duplicate)
        return tr("Play it in %1").arg(textOf(*board->record.contract, notationOf(m_bridge.preferences().options())));
    return mode == Mode::Bridge ? tr("Bid and play this board") : tr("Play this board");
}

QString PlayLauncher::describeResume() const {
    if (game().match())
        return tr("Go on with the match");
    if (!game().source())
        return tr("Go on playing");
    const QString number = QString::number(game().board().number);
    if (game().placeInSet())
        return tr("Go on playing board %1").arg(number);
    const QString& name = game().source()->setName;
    return name.isEmpty() ? tr("Go on with board %1 of an earlier set").arg(number)
                          : tr("Go on with board %1 of %2").arg(number, shortened(name, 14).replace('&', "&&"));
}

bool PlayLauncher::canReviewRecord() const {
    return m_bridge.document().board() && m_bridge.document().board()->record.play.size() > 1;
}

void PlayLauncher::reviewRecord() {
    launch([this, chosen = *m_bridge.document().board(), from = sourceOf(m_bridge.document().currentIndex())] {
        game().reviewRecord(chosen, from);
    });
}

void PlayLauncher::playFresh(Mode mode) {
    launch([this, mode] { game().playFresh(optionsFor(mode)); });
}

void PlayLauncher::askHow(std::optional<Way> suggested) {
    const SetDocument& set = m_bridge.document();
    std::optional<int> place = set.board() ? std::optional(set.currentIndex()) : std::nullopt;
    place = game().isOpen() ? game().placeInSet() : place;
    std::optional<Board> board = place ? std::optional(set.boards()[*place]) : std::nullopt;
    if (!board && game().isOpen() && game().options().mode != Mode::Practice)
        board = game().board();
    auto* dialog = new PlayDialog(game(), board, suggested, &m_page);
    openDialog(dialog, [this, dialog, board, from = place ? std::optional(sourceOf(*place)) : std::nullopt] {
        launch([this, board, from, request = dialog->request()] {
            const Mode mode = request.options.mode;
            const bool needsBoard = mode == Mode::Duplicate || mode == Mode::Explore;
            if (request.matchLength)
                game().playMatch(*request.matchLength, request.options);
            else if (needsBoard || (from && mode != Mode::Practice))
                game().play(*board, from, request.options, request.contract);
            else
                game().playFresh(request.options);
        });
    });
}

void PlayLauncher::askWho() {
    auto* dialog = new TableDialog(m_table, &m_page);
    dialog->keepOrder(tr("The first two are partners, and so are the last two."));
    const QCheckBox* bids =
        dialog->addHouseRule(tr("With bidding"), tr("Without it, this is Minibridge."), game().options().bids());
    openDialog(dialog, [this, dialog, bids] {
        launch([this, table = dialog->players(),
                options = optionsFor(bids->isChecked() ? Mode::Bridge : Mode::Minibridge)] {
            game().seat(table);
            game().playFresh(options);
        });
    });
}

} // namespace madang::bridge
