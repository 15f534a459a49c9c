/// \file
/// Writes the page: the fixed files under page/, and the records as JSON.
///
/// Whatever comes from the input is inside that JSON, which has no `<` in it, and the scripts only
/// ever show it as text. Each function has an element of its own, parsed when it is first shown.
#include "Assets.h"
#include "dagwood/Inspect/Explorer.h"

#include <nlohmann/json.hpp>

namespace dagwood::explorer {

using Json = nlohmann::json;

// NOLINTBEGIN(readability-identifier-naming): the library looks for `to_json`.

// The records that there are most of are arrays, which page/model.js gives names again.
static void to_json(Json &json, const IRLine &line) {
  json = {line.text, line.line, line.block, line.number, line.isLabel};
}

static void to_json(Json &json, const Link &link) { json = {link.line, link.block, link.node}; }

static void to_json(Json &json, const CodeLine &line) {
  json = {line.text,   line.links,   line.madeBy, line.decisions,
          line.number, line.isLabel, line.isCall};
}

static void to_json(Json &json, const NodeRecord &node) {
  json = {node.operation, node.kind,  node.types,     node.operandCount,
          node.line,      node.width, node.life.made, node.life.removed};
}

static void to_json(Json &json, const OperandRecord &operand) {
  json = {operand.user, operand.index,     operand.source,      operand.result,
          operand.text, operand.life.made, operand.life.removed};
}

static void to_json(Json &json, const Step &step) {
  json = {{"pass", step.pass}};
  if (step.rule)
    json.update({{"rule", step.rule->name},
                 {"identity", step.rule->identity},
                 {"replaced", step.replaced}});
  if (step.isFailure)
    json["culprit"] = step.culprit;
}

static void to_json(Json &json, const Lifetime &life) {
  json = {{"made", life.made}, {"removed", life.removed}};
}

static void to_json(Json &json, const Scene &scene) {
  json = {{"firstStep", scene.firstStep}, {"lastStep", scene.lastStep},
          {"isExcerpt", scene.isExcerpt}, {"width", scene.width},
          {"height", scene.height},       {"boxes", scene.boxes},
          {"curves", scene.curves}};
}

static void to_json(Json &json, const ScheduledNode &row) {
  json = {{"node", row.node}, {"isGlued", row.isGlued}, {"instructions", row.instructions}};
}

static void to_json(Json &json, const BlockRecord &block) {
  json = {{"id", block.id},         {"label", block.label},       {"firstSize", block.firstSize},
          {"nodes", block.nodes},   {"operands", block.operands}, {"steps", block.steps},
          {"scenes", block.scenes}, {"schedule", block.schedule}};
}

static void to_json(Json &json, const IntervalRecord &interval) {
  json = {{"value", interval.value},
          {"role", interval.role},
          {"registerClass", interval.registerClass},
          {"names", interval.names},
          {"cost", interval.cost},
          {"weight", interval.weight},
          {"isRecomputed", interval.isRecomputed},
          {"segments", interval.segments},
          {"mentions", interval.mentions},
          {"writes", interval.writes},
          {"joined", interval.joined},
          {"life", interval.life}};
}

static void to_json(Json &json, const Decision &decision) {
  json = {{"pass", decision.pass},   {"kind", decision.kind},         {"value", decision.value},
          {"other", decision.other}, {"physical", decision.physical}, {"number", decision.number}};
}

static void to_json(Json &json, const PhysicalRecord &physical) {
  json = {{"name", physical.name}, {"isCalleeSaved", physical.isCalleeSaved}};
}

static void to_json(Json &json, const FixedRecord &fixed) {
  json = {{"start", fixed.start}, {"end", fixed.end}, {"registers", fixed.registers}};
}

static void to_json(Json &json, const AllocationRecord &allocation) {
  json = {{"code", allocation.code},           {"intervals", allocation.intervals},
          {"decisions", allocation.decisions}, {"classes", allocation.classes},
          {"physicals", allocation.physicals}, {"savingCost", SavingCost},
          {"fixed", allocation.fixed}};
}

static void to_json(Json &json, const FunctionRecord &function) {
  json = {{"name", function.name},         {"ir", function.ir},
          {"blocks", function.blocks},     {"allocation", function.allocation},
          {"assembly", function.assembly}, {"hasFailed", function.hasFailed}};
}

// NOLINTEND(readability-identifier-naming)

namespace {

// The policy forbids the page to load anything or to send anything.
constexpr std::string_view Head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline';
               img-src data:">
<link rel="icon" href="data:,">
<title>Dagwood explorer</title>
)";

void appendData(std::string &page, std::string_view id, const Json &data) {
  page += fmt::format(R"(<script type="application/json" id="{}">)", id);
  for (char letter : data.dump(-1, ' ', false, Json::error_handler_t::replace))
    if (letter == '<')
      page += "\\u003c";
    else
      page += letter;
  page += "</script>\n";
}

Json summaryOf(const Exploration &exploration) {
  Json names = Json::array();
  for (const FunctionRecord &function : exploration.functions)
    names.push_back(function.name);
  return {{"title", exploration.title},
          {"settings", exploration.settings},
          {"passes", exploration.passes},
          {"error", exploration.error},
          {"names", names},
          {"endsInFailure", !names.empty() && exploration.functions.back().hasFailed}};
}

} // namespace

std::string writePage(const Exploration &exploration) {
  std::string page =
      fmt::format("{}<style>{}</style>\n</head>\n<body>{}", Head, PageStyle, PageBody);
  appendData(page, "module-data", summaryOf(exploration));
  for (unsigned index = 0; const FunctionRecord &function : exploration.functions)
    appendData(page, fmt::format("function-data-{}", index++), function);
  page += fmt::format("<script type=\"module\">{}</script>\n</body>\n</html>\n", PageScript);
  return page;
}

} // namespace dagwood::explorer
