/// \file
/// The one list of what Dagwood ignores on purpose. Ignoring any of it may cost speed or size, but
/// never changes what a program does. A name that ends in `*` stands for all that begin so.
#include "Vocabulary.h"

#include <tsl/robin_set.h>

#include <algorithm>

namespace dagwood::ir {
namespace {

constexpr std::string_view Hints =
    // Promises about a parameter or a result.
    "allocalign allocptr captures dead_on_return dead_on_unwind dereferenceable "
    "dereferenceable_or_null immarg initializes noalias nocapture noext nofpclass nonnull noundef "
    "range returned writable "
    // Promises about a function.
    "alloc-family allockind allocsize alloc-variant-zeroed argmemonly inaccessiblememonly "
    "inaccessiblemem_or_argmemonly memory modular-format mustprogress nocallback "
    "nocreateundeforpoison nodivergencesource nofree norecurse nosync readnone readonly "
    "speculatable vscale_range willreturn writeonly "
    // Licence to be loose with floating point.
    "approx-func-fp-math denormal-fp-math denormal-fp-math-f32 denormal_fpenv less-precise-fpmad "
    "no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math no-trapping-math reciprocal-estimates "
    "unsafe-fp-math correctly-rounded-divide-sqrt-fp-math "
    // Directions to the optimiser, which has had its turn.
    "alwaysinline builtin coro_* convergent flatten function-inline-* hot inline-max-stacksize "
    "inlinehint jumptable memprof no-builtin-* no-builtins no-inline-line-tables nobuiltin "
    "noduplicate noinline noipa nomerge nooutline null_pointer_is_valid optdebug optforfuzzing "
    "optnone presplitcoroutine profile-sample-accurate sample-profile-suffix-elision-policy "
    "use-sample-profile vector-function-abi-variant _ZGV* thunk llvm.assume alloc-token-* "
    // Directions to instrumentation that is in the IR by now, or is not wanted.
    "cfi-canonical-jump-table disable_sanitizer_instrumentation no_sanitize_* noprofile "
    "nosanitize_* "
    "sanitize_* skipprofile xray-skip-* xray-ignore-loops xray-log-args EnableValueProfiling "
    "MemProf* ProfileSummary CSProfileSummary "
    // Choices among ways to say the same in machine code.
    "align-loops code_model min-legal-vector-width no-stack-arg-probe nonlazybind prefalign "
    "prefer-vector-width target-cpu tls-load-hoist tune-cpu RtLibUseGOT SkipRaxSetup "
    "indirect_branch_cs_prefix "
    // What Dagwood does anyway.
    "indirect-tls-seg-refs no-realign-stack noredzone "
    // Facts that the front end has acted on.
    "wchar_size min_enum_size float-abi long-double-type openmp openmp-device "
    "SemanticInterposition StrictVTablePointers* "
    // For link-time optimisation, for debuggers and for other systems.
    "EnableSplitLTOUnit ThinLTO UnifiedLTO LTOPostLink debug-info-assignment-tracking CodeView* "
    "cfguard-mechanism winx64-* ms-hotpatch";

/// These have spaces in their names.
constexpr std::string_view FlagHints =
    "CG Profile,Debug Info Version,Dwarf Version,DWARF64,Large Data Threshold,"
    "Unique Source File Identifier,Virtual Function Elim";

/// `+` lets a compiler use an extension, and `-` forbids it. Dagwood uses none but SSE2 and the
/// x87, and its X86 target looks for those itself.
constexpr std::string_view OptionalFeatures =
    "fast-* slow-* prefer-* false-deps-* tuning-* fuse-* "
    // X86
    "3dnow 3dnowa 32bit-mode 64bit adx aes amx-* avx* bmi bmi2 branch-hint ccmp cf cldemote "
    "clflushopt clwb clzero cmpccxadd crc32 cx16 egpr enqcmd ermsb evex512 f16c fma fma4 fsgsbase "
    "fsrm fxsr gfni hreset inline-asm-use-gpr32 invpcid jmpabs kl lwp lzcnt mmx movbe movdir64b "
    "movdiri movrs mwaitx ndd nf nopl pclmul pconfig pku popcnt ppx prefetchi prefetchwt1 prfchw "
    "ptwrite push2pop2 raoint rdpid rdpru rdrnd rdseed rtm sahf serialize sgx sha sha512 shstk sm3 "
    "sm4 sse* ssse3 tbm tsxldtrk uintr usermsr vaes vpclmulqdq vzeroupper waitpkg wbnoinvd widekl "
    "x87 xop xsave* zu "
    // PowerPC
    "64bit-support 64bitregs vectors-use-two-units aix-* allow-unaligned-fp-access altivec booke "
    "bpermd cmpb crbits crypto direct-move "
    "extdiv fcpsgn float128 fpcvt fprnd fre fres frsqrte frsqrtes fsqrt fusion htm icbt "
    "invariant-function-descriptors isa-* isel ldbrx lfiwax mfocrf mma paired-vector-memops "
    "partword-atomics pcrelative-memops popcntd power* ppc* predictable-select-expensive "
    "prefix-instrs privileged quadword-atomics recipprec secure-plt stfiwx two-const-nr vsx";

/// Some names, and some beginnings of names.
class NameSet {
public:
  NameSet(std::string_view list, char separator) {
    while (!list.empty()) {
      std::string_view name = takeItem(list, separator);
      if (name.ends_with('*'))
        prefixes.push_back(name.substr(0, name.size() - 1));
      else
        names.insert(name);
    }
  }

  bool contains(std::string_view name) const {
    return names.contains(name) ||
           std::ranges::any_of(prefixes, [&](auto prefix) { return name.starts_with(prefix); });
  }

private:
  tsl::robin_set<std::string_view> names;
  std::vector<std::string_view> prefixes;
};

} // namespace

bool isHint(std::string_view name) {
  static const NameSet hints(Hints, ' '), flagHints(FlagHints, ',');
  return hints.contains(name) || flagHints.contains(name);
}

bool isOptionalFeature(std::string_view name) {
  static const NameSet features(OptionalFeatures, ' ');
  return features.contains(name);
}

} // namespace dagwood::ir
