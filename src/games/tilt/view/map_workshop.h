#pragma once

#include "games/tilt/model/maps/map.h"
#include "widgets/page/game_page.h"

namespace madang::tilt {

/// A page on which maps are drawn. Tilt hands maps to it by this class, so that it need not know the editor.
class MapWorkshop : public GamePage {
    Q_OBJECT

public:
    virtual void editCopy(const Level& level) = 0;

protected:
    using GamePage::GamePage;
};

} // namespace madang::tilt
