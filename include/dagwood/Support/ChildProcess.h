/// \file
/// Runs another program, such as Graphviz or a solver, and talks to it.
///
/// No shell is involved, so arguments and input stay text. Every failure is a CompileError.
#pragma once

#include <sys/types.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace dagwood {

/// A program to run.
struct Command {
  std::string program; ///< Its name, to be found on the PATH.
  std::string package; ///< The Debian package to name if it is missing.
  std::vector<std::string> arguments;
};

/// A running program. Destroying this ends it, and so does the end of the thread that made this.
class ChildProcess {
public:
  explicit ChildProcess(const Command &command);
  ~ChildProcess();
  ChildProcess(const ChildProcess &) = delete;
  ChildProcess &operator=(const ChildProcess &) = delete;

  /// Sends \p input, and returns the reply up to \p ending, which must be the last thing in it.
  std::string ask(std::string_view input, std::string_view ending);
  /// Sends the last of the input, and returns the rest of the output once the program succeeds.
  std::string finish(std::string_view input);

private:
  /// Our end of one of the program's standard streams.
  struct Stream {
    Stream() = default;
    Stream(const Stream &) = delete;
    Stream &operator=(const Stream &) = delete;
    ~Stream() { close(); }
    void close();
    void receive();

    int descriptor = -1;
    std::string received;
  };

  void exchange(std::string_view &input);
  int wait();
  [[noreturn]] void failWith(int status) const;

  std::string program;
  pid_t id = 0;
  std::array<Stream, 3> streams;
};

/// Runs \p command on \p input, and returns what it prints.
std::string runProgram(const Command &command, std::string_view input);

} // namespace dagwood
