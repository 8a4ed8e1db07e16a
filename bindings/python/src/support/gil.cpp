#include "support/gil.hpp"

#include <pybind11/pybind11.h>

#include <chrono>
#include <thread>
#include <utility>

namespace tercet::python {
namespace {

thread_local PyThreadState* released_thread = nullptr;

/// `call` is into Python's C API, so all that can come out of it is the end of the thread.
template <class Call>
auto sleeping_at_exit(Call call) {
  try {
    return call();
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void take_gil_back() {
  sleeping_at_exit([] { PyEval_RestoreThread(std::exchange(released_thread, nullptr)); });
}

}  // namespace

GilReleased::GilReleased() { released_thread = PyEval_SaveThread(); }

GilReleased::~GilReleased() { take_gil_back(); }

GilHeld::GilHeld() {
  if (released_thread != nullptr) {
    take_gil_back();
  } else {
    ensured_ = sleeping_at_exit(PyGILState_Ensure);
  }
}

GilHeld::~GilHeld() {
  if (ensured_) {
    PyGILState_Release(*ensured_);
  } else {
    released_thread = PyEval_SaveThread();
  }
}

pybind11::object call_back(pybind11::handle function, const pybind11::tuple& arguments) {
  PyObject* const result =
      sleeping_at_exit([&] { return PyObject_CallObject(function.ptr(), arguments.ptr()); });
  if (result == nullptr) throw pybind11::error_already_set();
  return pybind11::reinterpret_steal<pybind11::object>(result);
}

}  // namespace tercet::python
