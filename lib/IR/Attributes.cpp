/// \file
/// Looks attributes up. A list has a handful, so each search is a plain scan.
#include "dagwood/IR/Attributes.h"

#include <charconv>
#include <vector>

namespace dagwood::ir {

const Attribute *AttributeList::find(std::string_view name) const {
  for (auto item = items.rbegin(); item != items.rend(); ++item)
    if (item->name == name)
      return &*item;
  return nullptr;
}

std::string_view AttributeList::valueOf(std::string_view name) const {
  const Attribute *found = find(name);
  return found ? found->value : std::string_view();
}

std::int64_t AttributeList::numberOf(std::string_view name, std::int64_t absent) const {
  const Attribute *found = find(name);
  if (!found)
    return absent;
  std::int64_t number = 0;
  const char *last = found->value.data() + found->value.size();
  auto [end, error] = std::from_chars(found->value.data(), last, number);
  if (error != std::errc() || end != last)
    fail(found->location, "the value of '{}' must be a whole number, not '{}'", name, found->value);
  return number;
}

bool AttributeList::hasFeature(std::string_view feature) const {
  bool isSaid = false;
  for (std::string_view rest = valueOf("target-features"); !rest.empty();)
    if (std::string_view item = takeItem(rest, ',');
        !item.empty() && item.substr(1) == feature.substr(1))
      isSaid = item == feature;
  return isSaid;
}

void AttributeList::append(Arena &arena, std::span<const Attribute> more) {
  if (items.empty()) {
    items = more;
    return;
  }
  std::vector<Attribute> all(items.begin(), items.end());
  std::erase_if(all, [&](const Attribute &old) { return AttributeList{more}.has(old.name); });
  all.insert(all.end(), more.begin(), more.end());
  items = arena.copy<Attribute>(all);
}

std::string_view takeItem(std::string_view &list, char separator) {
  std::string_view item = list.substr(0, list.find(separator));
  list.remove_prefix(std::min(item.size() + 1, list.size()));
  return item;
}

} // namespace dagwood::ir
