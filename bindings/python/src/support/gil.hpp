// Letting go of the GIL, and taking it back. Use these in place of pybind11's: as Python exits, it
// ends a daemon thread that wants the GIL by unwinding its stack, which aborts in C++ frames.
// Here such a thread sleeps until the process ends, as it does from Python 3.14 on.
#pragma once

#include <pybind11/pybind11.h>

#include <optional>

namespace tercet::python {

class GilReleased {
 public:
  GilReleased();
  GilReleased(const GilReleased&) = delete;
  GilReleased& operator=(const GilReleased&) = delete;
  ~GilReleased();
};

/// For a callback, on any thread.
class GilHeld {
 public:
  GilHeld();
  GilHeld(const GilHeld&) = delete;
  GilHeld& operator=(const GilHeld&) = delete;
  ~GilHeld();

 private:
  std::optional<PyGILState_STATE> ensured_;  // Unless this thread is within a GilReleased.
};

template <class Call>
auto without_gil(const Call& call) {
  const GilReleased released;
  return call();
}

/// Calls a user's function, which may let go of the GIL, from within a GilHeld.
pybind11::object call_back(pybind11::handle function, const pybind11::tuple& arguments);

}  // namespace tercet::python
