#pragma once

#include <cstdlib>
#include <new>
#include <vector>

namespace wallslide::nav {

/// Memory from calloc, left as it comes. The system then zeroes each page when it is first used, so a large array costs
/// neither time nor memory up front.
template <class T>
struct LazyZeroAllocator {
  using value_type = T;

  LazyZeroAllocator() = default;
  template <class Other>
  explicit LazyZeroAllocator(const LazyZeroAllocator<Other>&) {}

  T* allocate(std::size_t count) {
    if (void* memory = std::calloc(count, sizeof(T))) return static_cast<T*>(memory);
    throw std::bad_alloc();
  }
  void deallocate(T* memory, std::size_t) { std::free(memory); }
  void construct(T*) {}

  friend bool operator==(const LazyZeroAllocator&, const LazyZeroAllocator&) = default;
};

/// For plain structs whose blank value is all zero bits. Size it once.
template <class T>
using LazyZeros = std::vector<T, LazyZeroAllocator<T>>;

}  // namespace wallslide::nav
