/// \file
/// Reading and writing files without ever losing one. The path "-" is a standard stream.
#pragma once

#include <string>
#include <string_view>

namespace dagwood {

/// All the bytes of \p path.
std::string readFile(const std::string &path);

/// Makes \p text the contents of \p path. If that fails, the file stays as it was.
void writeFile(const std::string &path, std::string_view text);

/// Refuses to write \p path if it is the file \p other, which the message calls \p role.
void protect(const std::string &other, std::string_view role, const std::string &path);

} // namespace dagwood
