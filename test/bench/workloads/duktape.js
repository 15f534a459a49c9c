// An interpreter at work: calls, properties, strings, regular expressions and JSON.
/* global rounds -- It is defined before this script runs. */
function fibonacci(n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

function work(round) {
  var records = [], totals = {};
  for (var index = 0; index < 700; index++)
    records.push({ name: "item" + (index * 7919 + round) % 997, price: index * 31 % 101 });
  records.sort(function (a, b) { return a.price - b.price || (a.name < b.name ? -1 : 1); });
  var text = JSON.stringify(records);
  JSON.parse(text).forEach(function (record) {
    var group = record.name.replace(/^item(\d).*$/, "group $1");
    totals[group] = (totals[group] || 0) + record.price;
  });
  var hash = fibonacci(19) + totals["group 5"];
  for (index = 0; index < text.length; index++)
    hash = (hash * 33 ^ text.charCodeAt(index)) & 0xffffff;
  return hash;
}

var checksum = 0;
for (var round = 0; round < rounds; round++)
  checksum = checksum * 31 + work(round) | 0;
print(checksum);
