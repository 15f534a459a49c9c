// Floating point: printing, parsing, rounding, and conversion to 32-bit integers.
/* eslint no-loss-of-precision: off -- Rounding a literal is part of the test. */
var samples = [0, -0, 0.1, 1 / 3, -2.5, 1e21, 5e-324, 1.7976931348623157e308, 2147483648,
               -2147483649, 4294967295.5, 9007199254740993, NaN, -Infinity];
samples.forEach(function (x) {
  print(x, 1 / x, x | 0, x >>> 0, x << 3, ~x, x % 7, Math.round(x), Math.floor(x), Math.ceil(x),
        Math.trunc(x), Math.max(x, 0), x < 1, x >= 1, x === x, Math.clz32(x), Math.imul(x, 77));
});
print((1234.5678).toFixed(2), (0.00001234).toExponential(3), (123.456).toPrecision(4));
print((255.75).toString(16), (0.1).toString(3), parseInt("zz", 36), parseFloat("6.02e23x"), +"0x1f");
print([Math.sqrt(2), Math.sin(1), Math.exp(10), Math.log(7), Math.pow(1.5, 20.5), Math.atan2(-1, -2),
       Math.cbrt(10), Math.hypot(3, 5)].map(function (x) { return x.toPrecision(13); }));

var sum = 0, logistic = 0.3;
for (var n = 1; n <= 20000; n++) {
  sum += (n % 2 ? 4 : -4) / (2 * n - 1);
  logistic = 3.9 * logistic * (1 - logistic);
}
print(sum, logistic);
