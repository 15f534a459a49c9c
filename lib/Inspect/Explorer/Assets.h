/// \file
/// The files under page/, which the build turns into these constants.
#pragma once

namespace dagwood::explorer {

extern const char *const PageBody;   ///< body.html.
extern const char *const PageStyle;  ///< The style sheets, one after another.
extern const char *const PageScript; ///< The scripts, joined into one module.

} // namespace dagwood::explorer
