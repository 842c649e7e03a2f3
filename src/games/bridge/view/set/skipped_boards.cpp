#include "games/bridge/view/set/skipped_boards.h"

#include "ui_skipped_dialog.h"
#include "widgets/page/dialogs.h"

#include <QAbstractListModel>

namespace madang::bridge {
namespace {

constexpr qsizetype namedInNotice = 3;

struct SkippedBoardWords {
    Q_DECLARE_TR_FUNCTIONS(SkippedBoards)
};

/// Words only the rows in sight, because a file can have 100,000 bad boards.
class SkippedList : public QAbstractListModel {
public:
    SkippedList(QList<Skipped> skipped, QObject* parent) : QAbstractListModel(parent), m_skipped(std::move(skipped)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_skipped.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? describe(m_skipped[index.row()]) : QVariant();
    }

private:
    QList<Skipped> m_skipped;
};

void showAll(const QList<Skipped>& skipped, QWidget* page) {
    auto* dialog = new QDialog(page);
    Ui::SkippedDialog ui;
    ui.setupUi(dialog);
    ui.skippedList->setModel(new SkippedList(skipped, dialog));
    openDialog(dialog);
}

} // namespace

Notice noticeOfSkipped(const QList<Skipped>& skipped, QWidget* page) {
    const int unnamed = static_cast<int>(skipped.size() - namedInNotice);
    Notice notice{Tone::Info, [named = skipped.mid(0, namedInNotice), unnamed] {
                      QStringList lines;
                      for (const Skipped& board : named)
                          lines << describe(board);
                      if (unnamed > 0)
                          lines << SkippedBoardWords::tr("%n more board(s) skipped.", nullptr, unnamed);
                      return lines.join('\n');
                  }};
    if (unnamed > 0)
        notice.choices.append(
            {[] { return SkippedBoardWords::tr("List all…"); }, [skipped, page] { showAll(skipped, page); }});
    return notice;
}

} // namespace madang::bridge
