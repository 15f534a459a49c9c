// Strings, arrays, objects, closures, buffers and the garbage collector.
var text = "The quick brown fox jumps over the lazy dog";
var words = text.toLowerCase().split(" ").sort();
print(words, text.toUpperCase(), text.lastIndexOf("o"), text.slice(-8, -2), " x\t".trim());
print(encodeURIComponent("naïve café €5 \ud83d\ude00"), decodeURI("%C3%9F").toUpperCase());
print(escape("ünï\u0100"), "é€".charCodeAt(1), String.fromCharCode(72, 105), "a".localeCompare("b"));
print(Duktape.enc("base64", text), Duktape.enc("hex", "dag"), "ab".repeat(5).substr(3, 4));

var counts = {};
for (var i = 0; i < 3000; i++) {
  var key = words[i * i % words.length] + i % 7;
  counts[key] = (counts[key] || 0) + 1;
  if (i % 11 === 0) delete counts[key];
}
print(Object.keys(counts).sort().map(function (key) { return key + "=" + counts[key]; }));

function counter(step) { var total = 0; return function () { return total += step; }; }
print([1, 2, 3].map(counter).reduce(function (sum, next) { next(); return sum + next(); }, 0));
var list = words.concat([3, [4, 5]]);
print(list.splice(2, 3, "x"), list.reverse(), list.indexOf("x"));

var view = new DataView(new ArrayBuffer(16));
view.setFloat64(0, Math.PI);
view.setInt32(8, -123456789, true);
print(view.getUint32(0), view.getInt16(9), view.getFloat32(0), new Uint8ClampedArray([300])[0]);
print(new Date(Date.UTC(2005, 9, 13, 1, 2, 3)).toISOString(), Date.parse("1969-07-20T20:17:40Z"));

var finalized = 0;
for (i = 0; i < 50; i++) {
  var cycle = {};
  cycle.self = cycle;
  Duktape.fin(cycle, function () { finalized++; });
}
cycle = null;
Duktape.gc();
print(finalized);
