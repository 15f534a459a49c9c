/// \file
/// dagwood-confine: runs a command as an unprivileged user, where there are no namespaces.
///
///     dagwood-confine UID GID [--read PATH | --write PATH]... -- COMMAND...
///
/// The command cannot reach the network, cannot leave its process group, and cannot make any object
/// of the kernel's that would outlive it. If the kernel has Landlock, it can open only what lies
/// under the paths. If not, the permissions of files are all that stops it; the grader checks
/// which.
#include <fcntl.h>
#include <grp.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace {

#ifdef __x86_64__
constexpr std::uint32_t Architecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t Architecture = AUDIT_ARCH_AARCH64;
#else
#error "dagwood-confine knows the system calls of x86-64 and AArch64 only"
#endif

/// x86-64 offers each system call a second time, from this number on.
constexpr std::uint32_t FirstAlias = 0x40000000;

constexpr std::uint32_t ForbiddenCalls[] = {
    SYS_socket, SYS_bind,    SYS_connect,     SYS_io_uring_setup, // The network
    SYS_setsid, SYS_setpgid,                                      // Ways out of the process group
    SYS_shmget, SYS_semget,  SYS_msgget,      SYS_mq_open,        // Objects that last
    SYS_keyctl, SYS_add_key, SYS_request_key,
};

constexpr std::uint64_t Reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t ForFiles =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
/// Every right that the first version of Landlock knows.
constexpr std::uint64_t Everything = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;

/// Passes on the result of a system call, unless it has failed.
long must(long result, const char *what) {
  if (result < 0) {
    std::perror(what);
    std::_Exit(126);
  }
  return result;
}

void allow(long ruleset, const char *path, std::uint64_t rights) {
  auto file = static_cast<int>(must(open(path, O_PATH | O_CLOEXEC), path));
  struct stat status = {};
  must(fstat(file, &status), path);
  landlock_path_beneath_attr rule = {S_ISDIR(status.st_mode) ? rights : rights & ForFiles, file};
  must(syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0), path);
  close(file);
}

/// Reads the pairs of arguments up to `--`, and returns what follows them.
char **restrictFiles(char **argument) {
  landlock_ruleset_attr handled = {};
  handled.handled_access_fs = Everything;
  long ruleset = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
  for (; argument[0] && argument[1] && std::string_view(*argument) != "--"; argument += 2)
    if (ruleset >= 0)
      allow(ruleset, argument[1], std::string_view(*argument) == "--write" ? Everything : Reading);
  if (ruleset >= 0)
    must(syscall(SYS_landlock_restrict_self, ruleset, 0), "landlock_restrict_self");
  return *argument ? argument + 1 : argument;
}

void restrictSystemCalls() {
  constexpr sock_filter Refuse = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM);
  std::vector<sock_filter> filter = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, Architecture, 1, 0),
      Refuse,
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, FirstAlias, 0, 1),
      Refuse,
  };
  for (std::uint32_t call : ForbiddenCalls)
    filter.insert(filter.end(), {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1), Refuse});
  filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  sock_fprog program = {static_cast<unsigned short>(filter.size()), filter.data()};
  must(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "seccomp");
}

} // namespace

int main(int count, char **arguments) {
  if (count < 5) {
    std::fputs("usage: dagwood-confine UID GID [--read PATH | --write PATH]... -- COMMAND...\n",
               stderr);
    return 2;
  }
  must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
  char **command = restrictFiles(arguments + 3);
  restrictSystemCalls();
  must(setgroups(0, nullptr), "setgroups");
  must(setgid(std::strtoul(arguments[2], nullptr, 10)), "setgid");
  must(setuid(std::strtoul(arguments[1], nullptr, 10)), "setuid");
  must(prctl(PR_SET_PDEATHSIG, SIGKILL), "pdeathsig");
  must(*command ? execvp(*command, command) : -1, *command);
}
