#pragma once

#include "app/document/document.h"

namespace mw {

/// The open pack, as far as the panels that edit elements need it. Each change is one step in the pack's history, and
/// one that is refused says why.
class SharedElements {
public:
    virtual ~SharedElements() = default;

    /// Whether the level is saved in the open pack.
    virtual bool serves(const Document& document) const = 0;
    /// In place of the pack's element called `replaced`, which is empty for a new one. Returns whether it was done.
    virtual bool define(const Element& element, const std::string& replaced) = 0;
    /// Several new ones at once, of which the first is the one asked for. Returns whether it was done.
    virtual bool add(const std::vector<Element>& elements) = 0;
    /// Takes over one of the level's own elements, and the identical ones of the other levels.
    virtual void adopt(const Document& document, const std::string& name) = 0;
};

}  // namespace mw
