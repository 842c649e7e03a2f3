#pragma once

#include "games/bridge/model/dealing/briefs/brief.h"

#include <QObject>
#include <QWidget>

class QCheckBox;

class QComboBox;
class QLineEdit;

namespace madang::bridge {

/// The fields for one way in which a seat or a pair can be right: a row of the conditions form.
class PatternRow : public QObject {
    Q_OBJECT

public:
    enum class Place { First, Alternative };

    /// The headings of the columns that follow the row's name.
    static QStringList headings();

    /// The widgets are children of the form, and go with the row.
    PatternRow(Holder holder, Place place, QWidget* form);
    ~PatternRow() override;

    Holder holder() const { return m_holder; }
    const QWidgetList& widgets() const { return m_widgets; }

    void setPattern(const Pattern& pattern);
    /// What could be read of it.
    Pattern pattern() const { return read().first; }
    /// Empty if every field makes sense.
    QString problem() const { return read().second; }

signals:
    void changed();
    void alternativeRequested();
    void removalRequested();

private:
    QLineEdit* addField(const QString& name, const QString& heading, QWidget* form);
    QWidget* makeName(Place place, QWidget* form);
    std::pair<Pattern, QString> read() const;

    Holder m_holder;
    QWidgetList m_widgets;
    QList<QLineEdit*> m_ranges; ///< points, the four suits, a major and a minor
    QCheckBox* m_balanced = nullptr;
    QComboBox* m_good = nullptr;
    QLineEdit* m_cards = nullptr;
};

} // namespace madang::bridge
