/// \file
/// One table gives each flag its spelling, its help and its effect.
#include "CommandLine.h"

#include <fmt/core.h>
#include <getopt.h>

#include <charconv>

namespace dagwood {
namespace {

using Text = std::string_view;
using Task = CommandLine::Task;

struct Flag {
  const char *name;
  Text argument; ///< What the help calls its argument; empty if it takes none.
  Text help;
  void (*apply)(CommandLine &, Text argument);
};

template <class Number>
Number parseNumber(Text text, Number least = 0) {
  Number number = 0;
  auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < least)
    throw UsageError(fmt::format("expected a whole number from {} up, found '{}'", least, text));
  return number;
}

/// The position of \p text among \p choices, as a \p T.
template <class T = unsigned>
T parseChoice(Text text, std::initializer_list<Text> choices) {
  std::string expected;
  for (const Text &choice : choices) {
    if (choice == text)
      return static_cast<T>(&choice - choices.begin());
    expected += fmt::format("{}'{}'", expected.empty() ? "" : " or ", choice);
  }
  throw UsageError(fmt::format("expected {}, found '{}'", expected, text));
}

void appendList(std::vector<std::string> &list, Text text) {
  for (std::size_t comma = 0; comma != Text::npos; text.remove_prefix(comma + 1)) {
    comma = text.find(',');
    list.emplace_back(text.substr(0, comma));
  }
}

template <bool Options::*Field>
void turnOn(CommandLine &line, Text) {
  line.options.*Field = true;
}

template <std::string Options::*Field>
void setText(CommandLine &line, Text text) {
  line.options.*Field = text;
}

template <Task Chosen>
void choose(CommandLine &line, Text) {
  line.task = Chosen;
}

// clang-format off
constexpr Flag Flags[] = {
    {"o", "FILE", "write to FILE, or with - to standard output", [](CommandLine &c, Text t) { c.output = t; }},
    {"march", "ppc32|x86|x86-64", "the target; by default, the module's triple says", setText<&Options::target>},
    {"mtriple", "TRIPLE", "the target, as a triple", setText<&Options::target>},
    {"O", "0|1|2|3", "0 runs no optional pass or rule; the default is 2", [](CommandLine &c, Text t) { c.options.optimizationLevel = parseChoice(t, {"0", "1", "2", "3"}); }},
    {"j", "N", "compile N functions at a time", [](CommandLine &c, Text t) { c.options.threads = parseNumber(t, 1U); }}, // ch14
    {"relocation-model", "static|pic", "whether code must work at any address; by default, the module says", [](CommandLine &c, Text t) { c.options.relocationModel = parseChoice<Options::RelocationModel>(t, {"static", "pic"}); }},
    {"function-sections", "", "give each function a section of its own", turnOn<&Options::functionSections>}, // ch16
    {"data-sections", "", "give each variable a section of its own", turnOn<&Options::dataSections>}, // ch16
    {"nozero-initialized-in-bss", "", "keep variables that start as zeros out of .bss", [](CommandLine &c, Text) { c.options.zerosInBss = false; }}, // ch16
    {"W", "error|no-KIND|...", "make warnings errors, or hide a kind, as for clang", [](CommandLine &c, Text t) { c.options.warningFlags.emplace_back(t); }},
    {"sched", "none|list", "keep the order of the source, or use the list scheduler", [](CommandLine &c, Text t) { c.options.scheduler = parseChoice<Options::Scheduler>(t, {"none", "list"}); }}, // ch03
    {"spiller", "simple|local", "reload at every use, or reuse what is in registers", [](CommandLine &c, Text t) { c.options.spiller = parseChoice<Options::Spiller>(t, {"simple", "local"}); }}, // ch04
    {"verify-each", "", "check the code after every pass", turnOn<&Options::verifyEach>},
    {"stats", "", "print how often each rule fired", turnOn<&Options::statistics>},
    {"time-passes", "", "print how long each pass took", turnOn<&Options::timePasses>},
    {"print-after", "PASS,...", "print the code after these passes", [](CommandLine &c, Text t) { appendList(c.options.printAfter, t); }},
    {"print-after-all", "", "print the code after every pass", turnOn<&Options::printAfterAll>},
    {"stop-after", "PASS", "write the code after PASS in place of assembly", setText<&Options::stopAfter>},
    {"list-rules", "", "print every rule, with its pass and its identity", choose<Task::ListRules>},
    {"disable-rule", "RULE,...", "turn optional rules off", [](CommandLine &c, Text t) { appendList(c.options.disabledRules, t); }},
    {"rule-limit", "N", "let optional rules fire only N times, to bisect a miscompile", [](CommandLine &c, Text t) { c.options.ruleLimit = parseNumber<std::uint64_t>(t); }},
    {"as-of", "rNNNNN", "turn off the optional rules that LLVM gained after that revision", [](CommandLine &c, Text t) { c.options.asOfRevision = parseNumber<unsigned>(t.substr(t.starts_with('r') ? 1 : 0)); }},
    {"trace-rules", "", "print each firing, with the nodes before and after", turnOn<&Options::traceRules>}, // ch04
    {"explore", "FILE.html", "write a page that steps through every rewrite", [](CommandLine &c, Text t) { c.page = t; c.options.explore = true; }}, // ch17
    {"check-rules", "", "ask Z3 whether each combine and legalizer step is right", turnOn<&Options::checkRules>}, // ch17
    {"check-effort", "N", "let Z3 work N times as hard on each query", [](CommandLine &c, Text t) { c.options.checkEffort = parseNumber(t, 1U); }}, // ch17
    {"check-queries", "FOLDER", "keep each query there, and reuse the answers", setText<&Options::checkQueries>}, // ch17
    {"view-dag-combine1-dags", "", "draw each DAG as it is built", [](CommandLine &c, Text) { c.options.viewBefore.emplace_back("combine1"); }}, // ch02
    {"view-legalize-dags", "", "draw each DAG as the legalizer receives it", [](CommandLine &c, Text) { c.options.viewBefore.emplace_back("legalize"); }}, // ch04
    {"view-dag-combine2-dags", "", "draw each DAG as the legalizer leaves it", [](CommandLine &c, Text) { c.options.viewBefore.emplace_back("combine2"); }}, // ch09
    {"view-isel-dags", "", "draw each DAG as the selector receives it", [](CommandLine &c, Text) { c.options.viewBefore.emplace_back("select"); }}, // ch03
    {"view-sched-dags", "", "draw each DAG as the scheduler receives it", [](CommandLine &c, Text) { c.options.viewBefore.emplace_back("schedule"); }}, // ch03
    {"view-machine-cfg", "", "draw each function's finished blocks", turnOn<&Options::viewMachineCFG>}, // ch04
    {"filter-view-dags", "FUNCTION[:BLOCK]", "show only this function or block", setText<&Options::viewFilter>}, // ch02
    {"help", "", "print this help", choose<Task::Help>},
    {"version", "", "print the version", choose<Task::Version>},
};
// clang-format on

bool isOneLetter(const Flag &flag) { return Text(flag.name).size() == 1; }

/// getopt returns a one-letter flag as its letter, and a longer one as its row plus this.
constexpr int FirstLongFlag = 256;

const Flag *flagFor(int code) {
  if (code >= FirstLongFlag)
    return &Flags[code - FirstLongFlag];
  for (const Flag &flag : Flags)
    if (isOneLetter(flag) && flag.name[0] == code)
      return &flag;
  return nullptr;
}

void applyFlag(CommandLine &line, const Flag &flag, Text argument) {
  try {
    flag.apply(line, argument);
  } catch (const UsageError &error) {
    throw UsageError(fmt::format("-{}: {}", flag.name, error.what()));
  }
}

} // namespace

CommandLine parseCommandLine(int argc, char **argv) {
  std::string letters = ":";
  std::vector<option> words;
  for (const Flag &flag : Flags) {
    if (isOneLetter(flag))
      letters += fmt::format("{}:", flag.name);
    else
      words.push_back({flag.name, flag.argument.empty() ? no_argument : required_argument, nullptr,
                       FirstLongFlag + static_cast<int>(&flag - Flags)});
  }
  words.push_back({});

  CommandLine line;
  for (int code;
       (code = getopt_long_only(argc, argv, letters.c_str(), words.data(), nullptr)) != -1;) {
    const Flag *flag = flagFor(code);
    if (!flag)
      throw UsageError(code == ':' ? fmt::format("'{}' needs a value", argv[optind - 1])
                                   : fmt::format("unknown option '{}'", argv[optind - 1]));
    applyFlag(line, *flag, optarg ? optarg : "");
  }
  if (argc - optind > 1)
    throw UsageError(fmt::format("expected one input file, found '{}' and '{}'", argv[optind],
                                 argv[optind + 1]));
  if (optind < argc)
    line.input = argv[optind];
  return line;
}

std::string helpText() {
  std::string text =
      "usage: dagwood-llc [OPTIONS] [FILE.ll | -] [-o FILE.s]\n\n"
      "Compiles LLVM IR to assembly. Without -o, FILE.ll gives FILE.s, and standard\n"
      "input gives standard output.\n\n";
  for (const Flag &flag : Flags) {
    Text joint = flag.argument.empty() ? "" : isOneLetter(flag) ? " " : "=";
    text += fmt::format("  {:30} {}\n", fmt::format("-{}{}{}", flag.name, joint, flag.argument),
                        flag.help);
  }
  return text +
         "\nExit status: 0 for success, 1 for bad input or a failed check, 2 for bad usage.\n";
}

} // namespace dagwood
