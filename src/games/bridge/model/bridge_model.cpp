#include "games/bridge/model/bridge_model.h"

namespace madang::bridge {

BridgeModel::BridgeModel(const Chance& chance, QObject* parent) : Model(parent), m_play(chance) {
    m_play.followSet([this] { return m_document.boards(); });
    connect(&m_document, &Model::changed, this, &Model::changed);
    connect(&m_document, &Model::enriched, this, &Model::enriched);
    connect(&m_document, &Model::switched, this, &Model::switched);
    connect(&m_document, &Model::rewound, this, &Model::rewound);
    connect(&m_document, &SetDocument::boardsArriving, &m_play, &PlayGame::close);
    connect(&m_preferences, &Storable::changed, this, &Model::changed);
    connect(&m_play, &Model::changed, this, &Model::changed);
    connect(&m_play, &Model::aboutToStopSharing, this, &Model::aboutToStopSharing);
    connect(&m_play, &Model::finished, this, &Model::finished);
    connect(&m_play, &Model::saveWanted, this, &BridgeModel::afterSaving);
    connect(&m_play, &PlayGame::openChanged, this, &BridgeModel::pauseAnalysisDuringPlay);
}

/// The card players need both cores.
void BridgeModel::pauseAnalysisDuringPlay() {
    m_analysis.setPaused(m_play.isOpen());
}

Migrations BridgeModel::migrations() const {
    return {[](QJsonObject& save) {
        migrateToSets(save);
        BridgePreferences::migrate(save);
    }};
}

Storable::Snapshot BridgeModel::snapshot() const {
    return [ofSets = m_document.snapshot(), ofPreferences = m_preferences.snapshot(),
            ofPlay = m_play.hasBegun() ? m_play.snapshot() : Snapshot()] {
        QJsonObject save = ofSets();
        const QJsonObject preferred = ofPreferences();
        for (const QString& key : preferred.keys())
            save[key] = preferred[key];
        if (ofPlay)
            save["play"] = ofPlay();
        return save;
    };
}

Storable::Restoration BridgeModel::prepareRestore(const QJsonObject& save) {
    const Restoration restoreSets = m_document.prepareRestore(save);
    const Restoration restorePreferences = m_preferences.prepareRestore(save);
    const Restoration restorePlay = save["play"].isObject() ? m_play.prepareRestore(save["play"].toObject()) : [] {};
    return [this, restoreSets, restorePreferences, restorePlay] {
        restorePlay();
        pauseAnalysisDuringPlay();
        restorePreferences();
        restoreSets(); // last, because the page then shows everything anew
    };
}

} // namespace madang::bridge
