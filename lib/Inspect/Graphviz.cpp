/// \file
/// Draws each node as a table: its operands' ports on top, then its operation, then its results.
#include "dagwood/Inspect/Graphviz.h"

#include "dagwood/SelectionDAG/Printer.h"

namespace dagwood {
namespace {

std::string_view edgeStyleFor(ValueType type) {
  if (type == Chain)
    return R"(color="#1f5fbf", style=dashed)";
  return type == Glue ? R"(color="#c2410c", penwidth=3)" : R"(color="#222222")";
}

std::string_view fillFor(const Node &node) {
  if (node.is(Op::Machine))
    return "#e3f4e1";
  return infoOf(node.op()).shape == Shape::Leaf ? "#f4f4f4" : "#fff8e1";
}

/// A row of \p count cells that together are \p columns wide. Cell i is the port \p prefix i.
template <class Text>
std::string portRow(char prefix, unsigned count, unsigned columns, Text text) {
  std::string row;
  for (unsigned index = 0; index < count; ++index)
    row += fmt::format(R"(<td port="{}{}" colspan="{}"><font point-size="10">{}</font></td>)",
                       prefix, index, columns / count, text(index));
  return count == 0 ? "" : "<tr>" + row + "</tr>";
}

/// A constant is shown in its user's cell, which spares the picture a node and an edge.
void drawNode(std::string &out, const SelectionDAG &dag, const Node &node) {
  unsigned columns = std::max(node.operandCount(), 1U) * node.resultCount();
  std::string operands = portRow('i', node.operandCount(), columns, [&](unsigned index) {
    return describeValue(node.operand(index));
  });
  std::string results = portRow('o', node.resultCount(), columns,
                                [&](unsigned index) { return node.type(index).name(); });
  out += fmt::format(
      R"(  t{0} [label=<<table border="0" cellborder="1" cellspacing="0" bgcolor="{1}">)"
      R"({2}<tr><td colspan="{3}">t{0}: <b>{4}</b></td></tr>{5}</table>>];)"
      "\n",
      node.id(), fillFor(node), operands, columns,
      escapeLabel(describeOperation(node, &dag.target())), results);
  for (unsigned index = 0; index < node.operandCount(); ++index)
    if (Value operand = node.operand(index); !operand.isConstant())
      out += fmt::format("  t{}:o{}:s -> t{}:i{}:n [{}];\n", operand->id(), operand.result(),
                         node.id(), index, edgeStyleFor(operand.type()));
}

} // namespace

std::string escapeLabel(std::string_view text) {
  std::string escaped;
  for (char letter : text) {
    auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || byte >= 0x7F)
      escaped += fmt::format("&#92;{:02X}", byte);
    else if (std::string_view(R"(<>&"\[])").find(letter) != std::string_view::npos)
      escaped += fmt::format("&#{};", byte);
    else
      escaped += letter;
  }
  return escaped;
}

std::string drawDAG(const SelectionDAG &dag, std::string_view title) {
  std::string out = fmt::format(R"(digraph dag {{
  graph [fontname="Helvetica", labelloc=t, ranksep=0.35, nodesep=0.3, label=<<b>{}</b><br/>
    <font point-size="11">solid: value &#160; <font color="#1f5fbf">dashed: chain</font> &#160;
    <font color="#c2410c">thick: glue</font></font>>];
  node [shape=plain, fontname="Helvetica", fontsize=12];
  edge [arrowsize=0.6];
)",
                                escapeLabel(title));
  for (const Node *node : nodesBelow(dag, {dag.root()}))
    if (!node->is(Op::Constant))
      drawNode(out, dag, *node);
  return out + "}\n";
}

} // namespace dagwood
