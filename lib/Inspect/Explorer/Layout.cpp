/// \file
/// Has Graphviz place the boxes and route the edges of each scene.
///
/// Graphviz is given sizes and no text: the page writes in the boxes itself, in a fixed-width font.
/// So nothing from the input reaches dot, and the layout does not depend on the fonts at hand.
#include "dagwood/Dagwood.h"
#include "dagwood/Inspect/Explorer.h"
#include "dagwood/Support/ChildProcess.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace dagwood::explorer {
namespace {

// These sizes are those that page/graph.js draws with.
constexpr int TitleHeight = 22, CellHeight = 15;
constexpr double TitleLetter = 7.9, CellLetter = 6.4, Padding = 12;
constexpr std::size_t LongestTitle = 36;
constexpr unsigned MostNamedOperands = 8, BlankCellWidth = 9;

constexpr double PixelsPerInch = 72;
constexpr std::size_t BoxesPerRun = 1500;

// Graphviz polishes a layout in rounds, by default for as long as that helps. These bound the
// rounds that place nodes, and the size beyond which it tries less hard to untangle edges.
constexpr double PlacingRounds = 500, FullyUntangledBoxes = 60;

/// A scene that waits for its layout.
struct Job {
  const BlockRecord *block;
  Scene *scene;
};

/// Gives each node of \p block a width: enough for its title, and for every operand it ever has.
void measure(BlockRecord &block) {
  auto widen = [&](int id, int width) {
    block.nodes.at(id).width = std::max(block.nodes.at(id).width, width);
  };
  auto fit = [&](int id, std::size_t count, std::size_t letters, double letter) {
    double width = static_cast<double>(count) * (static_cast<double>(letters) * letter + Padding);
    widen(id, static_cast<int>(width));
  };
  for (const auto &[id, node] : block.nodes) {
    std::size_t title = fmt::format("t{} {}", id, node.operation).size();
    fit(id, 1, std::min(title, LongestTitle), TitleLetter);
    for (const std::string &type : node.types)
      fit(id, node.types.size(), type.size(), CellLetter);
  }
  for (const OperandRecord &operand : block.operands)
    if (unsigned count = block.nodes.at(operand.user).operandCount; count <= MostNamedOperands)
      fit(operand.user, count, operand.text.size(), CellLetter);
    else
      widen(operand.user, static_cast<int>(count * BlankCellWidth));
}

std::string ports(char prefix, std::size_t count) {
  std::string row;
  for (std::size_t index = 0; index < count; ++index)
    row += fmt::format("{}<{}{}>", index == 0 ? "" : "|", prefix, index);
  return "{" + row + "}";
}

void writeGraph(std::string &out, const BlockRecord &block, const Scene &scene) {
  auto size = static_cast<double>(scene.boxes.size());
  out += fmt::format("digraph {{ ranksep=0.42; nodesep=0.22; nslimit={:.2f}; mclimit={:.2f};\n"
                     "node [shape=record, fixedsize=true]; edge [arrowhead=none];\n",
                     PlacingRounds / size, std::min(FullyUntangledBoxes / size, 1.0));
  // Graphviz starts from the order in which it meets the nodes.
  std::vector<int> order;
  for (const auto &[id, box] : scene.boxes)
    order.push_back(id);
  std::ranges::stable_sort(order, {}, [&](int id) { return block.nodes.at(id).place; });
  for (int id : order) {
    const NodeRecord &node = block.nodes.at(id);
    int height = TitleHeight + (node.operandCount == 0 ? 1 : 2) * CellHeight;
    out += fmt::format("{} [width={:.3f}, height={:.3f}, label=\"{{{}|{}}}\"];\n", id,
                       node.width / PixelsPerInch, height / PixelsPerInch,
                       ports('i', node.operandCount), ports('o', node.types.size()));
  }
  // The plain format repeats an edge's colour and not its name, so the colour carries the index.
  for (const auto &[index, curve] : scene.curves) {
    const OperandRecord &edge = block.operands[index];
    out += fmt::format("{}:o{}:s -> {}:i{}:n [color=\"#{:06}\"];\n", edge.source, edge.result,
                       edge.user, edge.index, index);
  }
  out += "}\n";
}

int pixels(double inches) { return static_cast<int>(std::lround(inches * PixelsPerInch)); }

void readNode(std::istream &in, Scene &scene) {
  int id = 0;
  double x = 0, y = 0, width = 0, height = 0;
  in >> id >> x >> y >> width >> height;
  std::array<int, 2> &box = scene.boxes[id];
  box[0] = pixels(x - width / 2);
  box[1] = scene.height - pixels(y + height / 2);
}

void readEdge(std::istream &in, Scene &scene) {
  std::string ignored;
  int count = 0, index = 0;
  in >> ignored >> ignored >> count;
  std::vector<int> points;
  for (double x = 0, y = 0; count > 0 && in >> x >> y; --count)
    points.insert(points.end(), {pixels(x), scene.height - pixels(y)});
  char hash = 0;
  in >> ignored >> hash >> index;
  scene.curves[index] = std::move(points);
}

/// Reads one graph in Graphviz's plain format, where units are inches and y grows upwards.
void readGraph(std::istream &in, Scene &scene) {
  std::string word, rest;
  while (in >> word && word != "stop") {
    if (word == "graph") {
      double scale = 0, width = 0, height = 0;
      in >> scale >> width >> height;
      scene.width = pixels(width);
      scene.height = pixels(height);
    } else if (word == "node") {
      readNode(in, scene);
    } else {
      readEdge(in, scene);
    }
    // A long label goes on over several lines.
    while (std::getline(in, rest) && rest.ends_with('\\')) {
    }
  }
  if (word != "stop")
    fail({}, "'dot' printed something other than a layout in its plain format");
}

std::vector<Job> listJobs(Exploration &exploration) {
  std::vector<Job> jobs;
  for (FunctionRecord &function : exploration.functions)
    for (BlockRecord &block : function.blocks) {
      chooseScenes(block);
      measure(block);
      for (Scene &scene : block.scenes)
        jobs.push_back({&block, &scene});
    }
  return jobs;
}

std::string runDot(const std::string &graphs) {
  return runProgram({"dot", "graphviz", {"-Tplain"}}, graphs);
}

} // namespace

void layOut(Exploration &exploration, const Options &options) {
  auto engine = options.layoutEngine ? options.layoutEngine : runDot;
  // A program is slow to start, so it gets many graphs at a time.
  std::size_t boxesPerCall = options.layoutEngine ? 1 : BoxesPerRun;
  std::vector<Job> jobs = listJobs(exploration);
  for (std::size_t done = 0; done < jobs.size();) {
    if (options.exploreProgress)
      options.exploreProgress(done, jobs.size());
    std::string graphs;
    std::size_t end = done;
    for (std::size_t boxes = 0; end < jobs.size() && boxes < boxesPerCall; ++end) {
      writeGraph(graphs, *jobs[end].block, *jobs[end].scene);
      boxes += std::max<std::size_t>(jobs[end].scene->boxes.size(), 1);
    }
    std::istringstream layouts(engine(graphs));
    for (; done < end; ++done)
      readGraph(layouts, *jobs[done].scene);
  }
  if (options.exploreProgress)
    options.exploreProgress(jobs.size(), jobs.size());
}

} // namespace dagwood::explorer
