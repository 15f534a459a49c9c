// A little of much of the C++ library, with exceptions from inside it and across threads.
#include <algorithm>
#include <functional>
#include <future>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <variant>
#include <vector>

namespace {

struct Shape {
  virtual ~Shape() { std::cout << "gone "; }
  virtual double area() const = 0;
};
struct Named {
  virtual ~Named() = default;
  std::string name = "a name too long to lie within the string";
};
struct Square : Named, virtual Shape {
  explicit Square(double side) : side(side) {
    if (side < 0)
      throw std::domain_error("a negative side");
  }
  double area() const override { return side * side; }
  double side;
};

void attempt(const std::function<void()> &action) {
  try {
    action();
    std::cout << "done\n";
  } catch (const std::logic_error &error) {
    std::cout << "logic: " << error.what() << '\n';
  } catch (const std::exception &error) {
    std::cout << "other: " << error.what() << '\n';
  }
}

thread_local std::vector<int> perThread = {1, 2, 3};

} // namespace

int main() {
  std::map<std::string, int> counts;
  std::istringstream text("the cat and the dog and the bird");
  for (std::string word; text >> word;)
    ++counts[word];
  for (const auto &[word, count] : counts)
    std::cout << word << '=' << count << ' ';

  attempt([&] { counts.at("fish"); });
  attempt([] {
    std::vector<std::unique_ptr<Shape>> shapes;
    for (double side : {1.5, 2.0, -1.0}) {
      shapes.push_back(std::make_unique<Square>(side));
      double (Shape::*measure)() const = &Shape::area;
      std::cout << (*shapes.back().*measure)() << dynamic_cast<Named &>(*shapes.back()).name[0];
    }
  });
  attempt([] { std::get<int>(std::variant<int, std::string>("text")); });
  attempt([] {
    std::vector<int> numbers = {5, 3, 9, 1, 7};
    std::sort(numbers.begin(), numbers.end(), [](int a, int b) {
      return a + b == 10 ? throw std::range_error("ten") : a < b;
    });
  });
  attempt([] { std::async(std::launch::async, [] { return perThread.at(3); }).get(); });
}
