#pragma once

#include "core/model/battle.h"

namespace mw {

/// The designer's own templates of heroes and enemies, which are kept between runs.
class KeptFighters {
public:
    KeptFighters() { load(); }

    const std::vector<Hero>& heroes() const { return heroes_; }
    const std::vector<Enemy>& enemies() const { return enemies_; }

    /// Each replaces one of its kind with the same name.
    void keep(const Hero& hero);
    void keep(const Enemy& enemy);
    void drop(const std::string& name, bool isHero);

private:
    void load();

    std::vector<Hero> heroes_;
    std::vector<Enemy> enemies_;
};

}  // namespace mw
