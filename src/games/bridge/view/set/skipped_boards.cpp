#include "games/bridge/view/set/skipped_boards.h"

#include "ui_skipped_dialog.h"
#include "widgets/page/dialogs.h"

#include <QAbstractListModel>

namespace madang::bridge {
namespace {

constexpr int namedInNotice = 3;

struct SkippedBoardWords {
    Q_DECLARE_TR_FUNCTIONS(SkippedBoards)
};

/// What a reader left out, as one list: whole boards first.
struct LeftOut {
    QList<Skipped> skipped;
    QList<Omission> omissions;

    int size() const { return static_cast<int>(skipped.size() + omissions.size()); }
    QString lineAt(int row) const {
        return row < skipped.size() ? describe(skipped[row]) : describe(omissions[row - skipped.size()]);
    }
};

/// Words only the rows in sight, because a file can have 100,000 bad boards.
class SkippedList : public QAbstractListModel {
public:
    SkippedList(LeftOut leftOut, QObject* parent) : QAbstractListModel(parent), m_leftOut(std::move(leftOut)) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_leftOut.size(); }

    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? m_leftOut.lineAt(index.row()) : QVariant();
    }

private:
    LeftOut m_leftOut;
};

void showAll(const LeftOut& leftOut, QWidget* page) {
    auto* dialog = new QDialog(page);
    Ui::SkippedDialog ui;
    ui.setupUi(dialog);
    ui.skippedList->setModel(new SkippedList(leftOut, dialog));
    openDialog(dialog);
}

} // namespace

Notice noticeOfSkipped(const QList<Skipped>& skipped, const QList<Omission>& omissions, QWidget* page) {
    const LeftOut leftOut{skipped, omissions};
    const int unnamed = leftOut.size() - namedInNotice;
    Notice notice{Tone::Info, [leftOut, unnamed] {
                      QStringList lines;
                      for (int row = 0; row < std::min(namedInNotice, leftOut.size()); ++row)
                          lines << leftOut.lineAt(row);
                      if (unnamed > 0)
                          lines << SkippedBoardWords::tr("%n more warning(s).", nullptr, unnamed);
                      return lines.join('\n');
                  }};
    if (unnamed > 0)
        notice.choices.append(
            {[] { return SkippedBoardWords::tr("List all…"); }, [leftOut, page] { showAll(leftOut, page); }});
    return notice;
}

} // namespace madang::bridge
