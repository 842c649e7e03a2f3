#pragma once

#include "games/bridge/model/play/play_game.h"
#include "games/bridge/model/set/analysis_scheduler.h"
#include "games/bridge/model/set/set_dealer.h"

namespace madang::bridge {

/// Joins the parts of the Bridge tab, and keeps them in one save. Undo and redo are the document's.
class BridgeModel : public Model {
    Q_OBJECT

public:
    explicit BridgeModel(const Chance& chance = Chance(Chance::freshSeed()), QObject* parent = nullptr);

    SetDocument& document() { return m_document; }
    const SetDocument& document() const { return m_document; }
    BridgePreferences& preferences() { return m_preferences; }
    const BridgePreferences& preferences() const { return m_preferences; }
    SetDealer& dealer() { return m_dealer; }
    const SetDealer& dealer() const { return m_dealer; }
    AnalysisScheduler& analysis() { return m_analysis; }
    const AnalysisScheduler& analysis() const { return m_analysis; }
    /// It never changes the document.
    PlayGame& play() { return m_play; }
    const PlayGame& play() const { return m_play; }

    Step undoStep() const override { return m_document.undoStep(); }
    Step redoStep() const override { return m_document.redoStep(); }
    bool hasUnsavedWork() const override { return m_document.hasUnsavedWork(); }
    Migrations migrations() const override;
    Snapshot snapshot() const override;
    Restoration prepareRestore(const QJsonObject& save) override;
    QJsonObject personalPart() const override { return m_play.personalPart(); }
    bool isShared() const override { return m_play.isShared(); }
    Restoration preparePersonalPart(const QJsonObject& part) override { return m_play.preparePersonalPart(part); }

public slots:
    void undo() override { m_document.undo(); }
    void redo() override { m_document.redo(); }

private:
    void pauseAnalysisDuringPlay();

    SetDocument m_document;
    BridgePreferences m_preferences;
    SetDealer m_dealer{m_document, m_preferences};
    AnalysisScheduler m_analysis{m_document, m_preferences};
    PlayGame m_play;
};

} // namespace madang::bridge
