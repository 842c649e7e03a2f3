#include "games/bridge/view/set/brief_form.h"

#include "widgets/style/labels.h"
#include "widgets/style/scale.h"

#include <QCheckBox>
#include <QGridLayout>

namespace madang::bridge {
namespace {

constexpr int mostAlternatives = 4;

} // namespace

BriefForm::BriefForm(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setSpacing(scaled(4));
    int column = 1;
    for (const QString& heading : PatternRow::headings()) {
        auto* label = new QuietLabel(this);
        label->setText(heading);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        m_grid->addWidget(label, 0, column++);
    }
    for (const int wide : {1, 6, 7})
        m_grid->setColumnStretch(wide, 3);
    for (const int suit : {2, 3, 4, 5})
        m_grid->setColumnStretch(suit, 2);
    m_grid->setColumnStretch(column - 1, 6);
    setBrief({});
}

Brief BriefForm::brief() const {
    Brief entered;
    for (const PatternRow* row : m_rows) {
        // A row that is left empty is not yet an alternative. It would let any hand through.
        if (const Pattern pattern = row->pattern(); pattern != Pattern::anyFor(row->holder()))
            entered[row->holder()].append(pattern);
    }
    return entered;
}

void BriefForm::setBrief(const Brief& brief) {
    QSignalBlocker quiet(this);
    while (!m_rows.isEmpty())
        removeRow(m_rows.last());
    for (const Holder holder : allHolders) {
        for (const Pattern& pattern : brief[holder].isEmpty() ? Alternatives{Pattern::anyFor(holder)} : brief[holder])
            addRow(holder)->setPattern(pattern);
    }
    quiet.unblock();
    arrange();
}

QString BriefForm::problem() const {
    for (const PatternRow* row : m_rows) {
        if (QString found = row->problem(); !found.isEmpty())
            return found;
    }
    return {};
}

PatternRow* BriefForm::addRow(Holder holder) {
    const bool isFirst = std::ranges::count(m_rows, holder, &PatternRow::holder) == 0;
    auto* row = new PatternRow(holder, isFirst ? PatternRow::Place::First : PatternRow::Place::Alternative, this);
    m_rows.insert(std::ranges::upper_bound(m_rows, holder, {}, &PatternRow::holder), row);
    connect(row, &PatternRow::changed, this, &BriefForm::changed);
    connect(row, &PatternRow::alternativeRequested, this, [this, holder] {
        if (std::ranges::count(m_rows, holder, &PatternRow::holder) == mostAlternatives)
            return;
        const PatternRow* added = addRow(holder);
        arrange();
        added->widgets()[1]->setFocus();
    });
    connect(row, &PatternRow::removalRequested, this, [this, row] {
        removeRow(row);
        arrange();
    });
    return row;
}

void BriefForm::removeRow(PatternRow* row) {
    m_rows.removeOne(row);
    // Later, because one of these buttons may be in the middle of its click.
    for (QWidget* widget : row->widgets()) {
        m_grid->removeWidget(widget);
        widget->hide();
        widget->setObjectName({});
        widget->deleteLater();
    }
    row->deleteLater();
}

void BriefForm::arrange() {
    for (int line = 0; line < m_rows.size(); ++line) {
        int column = 0;
        for (QWidget* widget : m_rows[line]->widgets()) {
            m_grid->removeWidget(widget);
            m_grid->addWidget(widget, line + 1, column++,
                              qobject_cast<QCheckBox*>(widget) ? Qt::AlignCenter : Qt::Alignment());
            widget->setVisible(!qobject_cast<QCheckBox*>(widget) || !isPair(m_rows[line]->holder()));
        }
    }
    emit changed();
    emit reshaped();
}

} // namespace madang::bridge
