// Regular expressions: classes, groups, backtracking, lookahead and replacement.
var log = "2005-10-13 r23703 narrow loads; 2005-10-14 r23722 nested SEXT; mail dag@example.org";
print(log.match(/r\d{5}/g), /(\w+)@(\w+)\.(org|com)$/.exec(log), log.search(/sext/i));
print(log.replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3/$2/$1"));
print(log.replace(/\b[a-z]/g, function (letter, at) { return letter.toUpperCase() + at; }));
print("a1b22c333".split(/(\d)+/), /^(a+)+b/.test("aaaaaaaaaaaac"), /(.)(.)\2\1/.exec("xabbay"));
print(/x(?=y)|z(?!w)/.exec("xz zw").index, /<.+?>/.exec("<a><b>"), "Ünï\nçode".match(/^[^\s]{3}/gm));

var token = /\s*(?:(\d+\.?\d*)|([a-z_]\w*)|(\S))/gi, found, kinds = [];
while ((found = token.exec("area = 3.14 * r_1 * (r_1 + 2)")))
  kinds.push((found[1] ? "number" : found[2] ? "name" : found[3]) + "@" + token.lastIndex);
print(kinds);

var primes = [];
for (var n = 2; n < 80; n++)
  if (!/^(11+)\1+$/.test("1".repeat(n))) primes.push(n);
print(primes);
