// Exceptions and coroutines, which the engine builds on setjmp and longjmp.
/* eslint no-undef: off, no-unsafe-finally: off -- These mistakes are what it tests. */
function attempt(action) {
  try { return "returned " + action(); } catch (error) { return "caught " + error; }
}
[function () { return null.field; },
 function () { return missing; },
 function () { return new Array(-1); },
 function () { return eval("1 +* 2"); },
 function () { return decodeURI("%"); },
 function () { "use strict"; Object.freeze({ a: 1 }).a = 2; },
 function () { try { throw 1; } finally { return 2; } },
 function () { return [3, 1, 2].sort(function () { throw new RangeError("in a callback"); }); },
 function () { return new Proxy({}, { get: function (_, key) { throw key; } }).trap; },
 function () { return (function deeper() { return 1 + deeper(); })(); }
].forEach(function (action) { print(attempt(action)); });

var trail = [];
function unwind(depth) {
  try {
    if (depth === 0) throw new Error("bottom");
    unwind(depth - 1);
  } catch (error) {
    if (depth % 3) throw error;
    throw new Error(error.message + " " + depth);
  } finally {
    trail.push(depth);
  }
}
print(attempt(function () { unwind(12); }), trail);

var thread = new Duktape.Thread(function (value) {
  while (value < 100) value += Duktape.Thread.yield(value * 2);
  throw new Error("finished at " + value);
});
function resume() { return Duktape.Thread.resume(thread, 40); }
for (var turn = 0; turn < 4; turn++) print(attempt(resume));
