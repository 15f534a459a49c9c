/// \file
/// How a pass describes itself, and how it gets what it works on.
///
/// A pass is a function whose parameters say what it needs. Its file ends with a description:
///
///     void sinkComputations(MachineFunction &function, RuleGate &gate) { ... }
///
///     extern const Pass SinkPass{"sink", MachineSSA, runs<sinkComputations>, {&SinkComputation}};
///
/// `runs` finds each parameter in the PassContext, by its type. lib/Driver/Passes.def lists the
/// descriptions in order.
#pragma once

#include "dagwood/Dagwood.h"
#include "dagwood/IR/Function.h"
#include "dagwood/Support/Rule.h"

#include <array>

namespace dagwood {

struct Target;

/// Everything that compiling one function gives.
struct FunctionResult {
  std::string output; ///< Its assembly, or its code where `-stop-after` asked.
  std::string report; ///< Its dumps and traces.
  std::vector<Attachment> attachments;
  std::vector<Warning> warnings;
  std::optional<CompileError> error;
};

/// What the passes of one thread share: the fields below, and one object of any other type that a
/// pass asks for. Those last from function to function, so their storage is reused.
class PassContext {
public:
  PassContext(std::string_view text, ir::Module &module, const Options &options,
              const RulePolicy &policy);
  PassContext(const PassContext &) = delete;
  ~PassContext();

  /// The object of type \p T. If there is none yet, it is made from this context or from nothing.
  template <class T>
  T &get() {
    if (void *object = slotFor(&Key<T>).object)
      return *static_cast<T *>(object);
    if constexpr (std::is_constructible_v<T, PassContext &>)
      return make<T>(*this);
    else if constexpr (std::is_default_constructible_v<T>)
      return make<T>();
    else
      failAsMisplaced();
  }

  /// Makes the object of type \p T anew.
  template <class T, class... Arguments>
  T &make(Arguments &&...arguments) {
    auto *object = new T(std::forward<Arguments>(arguments)...);
    keep({&Key<T>, object, [](void *old) { delete static_cast<T *>(old); }});
    return *object;
  }

  /// Those who listen through the interface \p Observer.
  template <class Observer>
  std::vector<Observer *> &observers() {
    return get<std::vector<Observer *>>();
  }

  template <class Observer>
  void attach(Observer &observer) {
    observers<Observer>().push_back(&observer);
  }

  const ir::Block &blockAtHand() const;

  std::string_view text; ///< The input.
  ir::Module &module;
  const Options &options;
  const Target *target = nullptr;
  FunctionResult result; ///< What the function at hand has given so far.
  RuleGate gate;
  ir::Function *function = nullptr;
  const ir::Block *block = nullptr; ///< Null, except during the passes that see one block.

private:
  /// Its address stands for \p T.
  template <class T>
  static constexpr char Key = 0;

  struct Slot {
    const char *key;
    void *object;
    void (*destroy)(void *);
  };

  /// The slot that has \p key, or else the empty one where it belongs.
  Slot &slotFor(const char *key) {
    for (auto index = reinterpret_cast<std::uintptr_t>(key);; ++index)
      if (Slot &slot = slots[index % slots.size()]; slot.key == key || !slot.key)
        return slot;
  }

  void keep(Slot slot);
  [[noreturn]] static void failAsMisplaced();

  std::array<Slot, 128> slots = {}; // A hash table: each block looks up a dozen objects.
  std::vector<Slot *> filled;       // In the order of making.
};

/// What a parameter of type \p T & receives.
template <class T, class Plain = std::remove_const_t<T>>
T &argumentFrom(PassContext &context) {
  if constexpr (std::is_same_v<Plain, PassContext>)
    return context;
  else if constexpr (std::is_same_v<Plain, ir::Module>)
    return context.module;
  else if constexpr (std::is_same_v<Plain, Options>)
    return context.options;
  else if constexpr (std::is_same_v<Plain, Target>)
    return *context.target;
  else if constexpr (std::is_same_v<Plain, RuleGate>)
    return context.gate;
  else if constexpr (std::is_same_v<Plain, ir::Function>)
    return *context.function;
  else if constexpr (std::is_same_v<Plain, ir::Block>)
    return context.blockAtHand();
  else
    return context.get<Plain>();
}

/// Calls \p Function, whose parameters are all references, with what \p context has for them.
template <auto Function>
void runs(PassContext &context) {
  [&]<class... Needs>(void (*)(Needs &...)) {
    Function(argumentFrom<Needs>(context)...);
  }(Function);
}

/// The same for a function whose first parameter is the string that it appends to.
template <auto Function>
void prints(PassContext &context, std::string &out) {
  [&]<class... Needs>(void (*)(std::string &, Needs &...)) {
    Function(out, argumentFrom<Needs>(context)...);
  }(Function);
}

/// A state that the code can be in between two passes. It knows how to print and verify itself, so
/// `-print-after` and `-verify-each` need nothing from a pass.
struct Form {
  /// How much of the program a pass that leaves this form sees at once.
  enum class Scope : std::uint8_t {
    Module,   ///< A function's IR, which is worth printing only as part of the whole module.
    Block,    ///< Neighbouring passes of this scope all run on one block before the next begins.
    Function, ///< A function's machine code.
  };
  using Print = void (*)(PassContext &, std::string &out);

  Scope scope;
  Print print;
  void (*verify)(PassContext &) = nullptr; ///< Fails if the code is not well formed.
  Print printStart = nullptr; ///< What goes before the functions when this form is the output.
  Print printEnd = nullptr;   ///< What goes after them.
};

struct Pass {
  std::string_view name; ///< As `-print-after` and `-stop-after` spell it.
  const Form &form;      ///< What it leaves behind.
  void (*run)(PassContext &);
  std::initializer_list<const Rule *> rules = {};
  /// For a pass whose rules are rows of tables: those that it can fire on a target.
  RuleList (*tabledRules)(const Target &) = nullptr;
};

extern const Form IRForm;

} // namespace dagwood
