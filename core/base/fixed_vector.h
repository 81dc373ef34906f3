#pragma once

#include <array>

namespace mw {

/// A list on the stack, for code that must not allocate. The caller keeps it within its capacity.
template <class T, int Capacity>
class FixedVector {
public:
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }
    void clear() { size_ = 0; }
    void push(const T& value) { values_[size_++] = value; }

    /// Removes an item in constant time, by putting the last one in its place.
    T take(int index) {
        const T taken = values_[index];
        values_[index] = values_[--size_];
        return taken;
    }

    T& operator[](int index) { return values_[index]; }
    const T& operator[](int index) const { return values_[index]; }
    T* begin() { return values_.data(); }
    T* end() { return values_.data() + size_; }
    const T* begin() const { return values_.data(); }
    const T* end() const { return values_.data() + size_; }

private:
    std::array<T, Capacity> values_;  // Left unset: zeroing it would cost more than most uses.
    int size_ = 0;
};

}  // namespace mw
