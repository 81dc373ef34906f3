#include "app/render/synonyms.h"

#include <map>

namespace mw {

QStringList synonymsOf(const std::string& element) {
    static const std::map<std::string, QStringList> synonyms{
        {"acorn", {"ingredient"}},
        {"block", {"unbreakable"}},
        {"bulb", {"light bulb"}},
        {"bush", {"hedge"}},
        {"chain", {"lock"}},
        {"crate", {"box"}},
        {"cupboard", {"cabinet", "shelf"}},
        {"fuse", {"countdown", "countdown bomb", "time bomb", "timer bomb"}},
        {"gift", {"present", "gift box"}},
        {"grass", {"lawn"}},
        {"hat", {"magic hat"}},
        {"hive", {"beehive"}},
        {"hourglass", {"extra moves"}},
        {"ivy", {"vine"}},
        {"keg", {"explosive barrel"}},
        {"moss", {"spreader"}},
        {"oyster", {"clam"}},
        {"postbox", {"mailbox", "mail box", "letterbox"}},
        {"rabbit", {"bunny"}},
        {"safe", {"vault"}},
        {"stone", {"rock"}},
        {"surprise", {"mystery"}},
        {"tortoise", {"turtle"}},
        {"vase", {"jar", "pot"}},
    };
    const auto found = synonyms.find(element);
    return found == synonyms.end() ? QStringList() : found->second;
}

}  // namespace mw
