/// \file
/// A file is written under another name and then renamed, so it is always either old or new.
#include "Files.h"

#include "CommandLine.h"
#include "dagwood/Support/Arena.h"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace dagwood {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE *)>;

[[noreturn]] void failOn(std::string_view action, const std::string &path, int cause = errno) {
  throw std::system_error(cause, std::generic_category(),
                          fmt::format("cannot {} '{}'", action, path));
}

/// Writes all of \p text to \p file, and closes it.
bool fill(File file, std::string_view text) {
  // A write past the limit on a file's size is to fail like any other, and not end the program.
  auto handler = std::signal(SIGXFSZ, SIG_IGN);
  bool isWhole = file && std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
                 file.get_deleter()(file.release()) == 0;
  int cause = errno;
  file.reset();
  std::signal(SIGXFSZ, handler);
  errno = cause;
  return isWhole;
}

/// Whether \p path is a device, a pipe or a name for an open stream, which no rename could replace.
bool isStream(const std::string &path) {
  std::error_code missing;
  return path.starts_with("/dev/std") || path.starts_with("/dev/fd/") ||
         path.starts_with("/proc/") || fs::is_other(path, missing);
}

} // namespace

std::string readFile(const std::string &path) {
  File file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file)
    failOn("read", path);
  std::string text;
  if (fs::is_regular_file(path))
    text.reserve(fs::file_size(path));
  preferHugePages(text.data(), text.capacity());
  std::vector<char> buffer(1 << 16);
  while (std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get()))
    text.append(buffer.data(), count);
  if (std::ferror(file.get()))
    failOn("read", path);
  return text;
}

void writeFile(const std::string &path, std::string_view text) {
  if (path == "-" || isStream(path)) {
    if (!fill(path == "-" ? File(stdout, std::fflush)
                          : File(std::fopen(path.c_str(), "ab"), std::fclose),
              text))
      failOn("write", path);
    return;
  }

  std::error_code ignored;
  fs::path target = fs::weakly_canonical(path, ignored);
  fs::path draft = target.parent_path() / fmt::format(".dagwood-llc-{}", getpid());
  fs::file_status old = fs::status(target, ignored);
  if (fs::exists(old) && access(target.c_str(), W_OK) != 0)
    failOn("write", path);
  File file(std::fopen(draft.c_str(), "wbx"), std::fclose);
  if (!file)
    failOn("write", path);
  if (fs::exists(old))
    fs::permissions(draft, old.permissions(), ignored);
  if (fill(std::move(file), text) && std::rename(draft.c_str(), target.c_str()) == 0)
    return;
  int cause = errno;
  fs::remove(draft, ignored);
  failOn("write", path, cause);
}

void protect(const std::string &other, std::string_view role, const std::string &path) {
  std::error_code missing;
  bool isSame = fs::exists(path, missing)
                    ? fs::is_regular_file(path, missing) && fs::equivalent(path, other, missing)
                    : fs::absolute(path, missing).lexically_normal() ==
                          fs::absolute(other, missing).lexically_normal();
  if (isSame && path != "-")
    throw UsageError(fmt::format("the output '{}' would overwrite the {}", path, role));
}

} // namespace dagwood
