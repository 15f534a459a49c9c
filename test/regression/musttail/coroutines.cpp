// One coroutine hands over to another a million times, and an exception finds its way back.
// REQUIRES: clang-19
// RUN: %each-build 0 -std=c++20 %s --run
#include <coroutine>
#include <exception>

#ifdef __powerpc__ // clang asks for no jump there, so each handover takes some stack.
constexpr int Trips = 1000;
#else
constexpr int Trips = 1000000;
#endif

struct Task {
  struct promise_type {
    struct HandBack : std::suspend_always {
      auto await_suspend(std::coroutine_handle<promise_type> self) noexcept {
        return self.promise().waiting;
      }
    };
    Task get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    HandBack final_suspend() noexcept { return {}; }
    void return_value(int result) { value = result; }
    void unhandled_exception() { error = std::current_exception(); }

    int value = 0;
    std::exception_ptr error;
    std::coroutine_handle<> waiting = std::noop_coroutine();
  };

  ~Task() { handle.destroy(); }
  bool await_ready() { return false; }
  auto await_suspend(std::coroutine_handle<> caller) {
    handle.promise().waiting = caller;
    return handle;
  }
  int await_resume() {
    if (handle.promise().error)
      std::rethrow_exception(handle.promise().error);
    return handle.promise().value;
  }

  std::coroutine_handle<promise_type> handle;
};

Task one(int index) {
  if (index == Trips)
    throw index;
  co_return 1;
}

Task count() {
  int sum = 0;
  try {
    for (;;)
      sum += co_await one(sum);
  } catch (int thrown) {
    co_return thrown + sum;
  }
}

int main() {
  Task task = count();
  task.handle.resume();
  return task.await_resume() != 2 * Trips;
}
