/// \file
/// Writes to a child and reads from it at the same time, so that neither waits on a full buffer.
///
/// The streams are sockets rather than pipes: a send can decline SIGPIPE, which a library has no
/// business ignoring for the whole process.
#include "dagwood/Support/ChildProcess.h"

#include "dagwood/Support/Diagnostic.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <system_error>
#include <utility>

namespace dagwood {
namespace {

[[noreturn]] void failToRun(std::string_view program, int cause) {
  fail({}, "cannot run '{}': {}", program, std::generic_category().message(cause));
}

/// Has this process die with \p parent, even if that is killed. It fails if that is dead already.
bool followInDeath(pid_t parent) {
#ifdef __linux__
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0)
    return false;
#endif
  return getppid() == parent;
}

} // namespace

void ChildProcess::Stream::close() {
  if (descriptor >= 0)
    ::close(std::exchange(descriptor, -1));
}

void ChildProcess::Stream::receive() {
  std::array<char, 1 << 14> buffer;
  ssize_t count = read(descriptor, buffer.data(), buffer.size());
  if (count > 0)
    received.append(buffer.data(), count);
  else if (count == 0 || errno != EINTR)
    close();
}

ChildProcess::ChildProcess(const Command &command) : program(command.program) {
  std::array<Stream, 3> theirs;
  auto connect = [&](Stream &ours, Stream &other) {
    std::array<int, 2> ends = {};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
      failToRun(program, errno);
    ours.descriptor = ends[0];
    other.descriptor = ends[1];
  };
  for (unsigned number = 0; number < streams.size(); ++number)
    connect(streams[number], theirs[number]);
  std::vector<std::string> words = command.arguments;
  std::vector<char *> pointers = {program.data()};
  for (std::string &word : words)
    pointers.push_back(word.data());
  pointers.push_back(nullptr);

  Stream failure, theirFailure;
  connect(failure, theirFailure);
  pid_t parent = getpid();
  id = fork();
  if (id == 0) {
    if (followInDeath(parent)) {
      for (int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        dup2(theirs[number].descriptor, number);
      execvp(program.c_str(), pointers.data());
    }
    send(theirFailure.descriptor, &errno, sizeof errno, MSG_NOSIGNAL);
    _exit(EXIT_FAILURE);
  }
  if (id < 0)
    failToRun(program, errno);

  // The stream closes with nothing in it once the program has started.
  theirFailure.close();
  int cause = 0;
  while (read(failure.descriptor, &cause, sizeof cause) < 0 && errno == EINTR) {
  }
  if (cause != 0)
    wait();
  if (cause == ENOENT)
    fail({}, "cannot find '{}' on the PATH; install the Debian package {}", program,
         command.package);
  if (cause != 0)
    failToRun(program, cause);
}

ChildProcess::~ChildProcess() {
  if (id == 0)
    return;
  kill(id, SIGKILL);
  wait();
}

std::string ChildProcess::ask(std::string_view input, std::string_view ending) {
  Stream &output = streams[STDOUT_FILENO];
  while (!input.empty() || !output.received.ends_with(ending)) {
    if (output.descriptor < 0) {
      finish({});
      fail({}, "'{}' ended without answering", program);
    }
    exchange(input);
  }
  output.received.resize(output.received.size() - ending.size());
  return std::exchange(output.received, {});
}

std::string ChildProcess::finish(std::string_view input) {
  while (!input.empty())
    exchange(input);
  streams[STDIN_FILENO].close();
  while (streams[STDOUT_FILENO].descriptor >= 0 || streams[STDERR_FILENO].descriptor >= 0)
    exchange(input);
  if (int status = wait(); status != 0)
    failWith(status);
  return std::exchange(streams[STDOUT_FILENO].received, {});
}

/// Waits until something can be sent or received, and does so. What is sent leaves \p input, and so
/// does whatever the program will never read.
void ChildProcess::exchange(std::string_view &input) {
  std::array<pollfd, 3> events = {{
      {input.empty() ? -1 : streams[STDIN_FILENO].descriptor, POLLOUT, 0},
      {streams[STDOUT_FILENO].descriptor, POLLIN, 0},
      {streams[STDERR_FILENO].descriptor, POLLIN, 0},
  }};
  if (poll(events.data(), events.size(), -1) < 0 && errno != EINTR)
    failToRun(program, errno);
  if (events[STDIN_FILENO].revents != 0) {
    ssize_t count =
        send(events[STDIN_FILENO].fd, input.data(), input.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count >= 0)
      input.remove_prefix(count);
    else if (errno != EAGAIN && errno != EINTR)
      input = {};
  }
  for (int number : {STDOUT_FILENO, STDERR_FILENO})
    if (events[number].revents != 0)
      streams[number].receive();
}

int ChildProcess::wait() {
  int status = 0;
  while (id != 0 && waitpid(id, &status, 0) < 0 && errno == EINTR) {
  }
  id = 0;
  return status;
}

void ChildProcess::failWith(int status) const {
  std::string_view said = streams[STDERR_FILENO].received;
  said = said.substr(0, said.find_last_not_of('\n') + 1);
  std::string how = WIFSIGNALED(status) ? fmt::format("died of signal {}", WTERMSIG(status))
                                        : fmt::format("exited with status {}", WEXITSTATUS(status));
  fail({}, "'{}' {}{}{}", program, how, said.empty() ? "" : ": ", said);
}

std::string runProgram(const Command &command, std::string_view input) {
  return ChildProcess(command).finish(input);
}

} // namespace dagwood
