// JSON and CBOR, written and read back.
function tree(depth) {
  if (depth === 0) return [null, true, -0.5e-7, "q\"\\\n\u2028é", 4294967296];
  return { depth: depth, left: tree(depth - 1), right: [tree(depth - 1), {}] };
}
var text = JSON.stringify(tree(6));
print(text.length, text === JSON.stringify(JSON.parse(text)), JSON.stringify(tree(1), null, 2));
print(JSON.stringify(JSON.parse('{"a": [1, 2.5e3, {"b": -7}], "c": "\\u0041"}',
  function (key, value) { return typeof value === "number" ? value * 2 : value; })));
print(JSON.stringify({ a: undefined, b: NaN, c: new Date(0), d: { toJSON: function () { return 1; } } }));
print(JSON.stringify({ x: 1, y: 2, z: 3 }, ["z", "x"]), Duktape.enc("jx", { n: -Infinity, u: undefined }));
print(Duktape.enc("hex", CBOR.encode(tree(0))), JSON.stringify(CBOR.decode(CBOR.encode(tree(1)))));
["{", "[1,]", "01", '"\\x"'].forEach(function (bad) {
  try { print(JSON.parse(bad)); } catch (error) { print(error); }
});
