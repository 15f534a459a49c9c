// A small real program: it parses expressions, recovers from errors, and sorts the answers.
// expect: works
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

struct Answer {
  double value;
  int line;
};

static const char *at;
static jmp_buf recovery;
static double sum(void);

static double factor(void) {
  if (*at == '-')
    return ++at, -factor();
  if (*at == '(') {
    ++at;
    double inner = sum();
    if (*at++ != ')')
      longjmp(recovery, 1);
    return inner;
  }
  char *end;
  double number = strtod(at, &end);
  if (end == at)
    longjmp(recovery, 1);
  at = end;
  return number;
}

static double product(void) {
  double left = factor();
  while (*at == '*' || *at == '/')
    left = *at++ == '*' ? left * factor() : left / factor();
  return left;
}

static double sum(void) {
  double left = product();
  while (*at == '+' || *at == '-')
    left = *at++ == '+' ? left + product() : left - product();
  return left;
}

static int compare(const void *one, const void *other) {
  const struct Answer *a = one, *b = other;
  return (a->value > b->value) - (a->value < b->value);
}

int main(void) {
  static const char *const lines[] = {"1+2*3", "(1+2)*-3", "2*(3", "1/8-4", "*", "-(-(2.5e3))"};
  static struct Answer answers[6];
  static int count, line;
  for (; line < 6; ++line) {
    at = lines[line];
    if (setjmp(recovery)) {
      printf("line %d: cannot read %s\n", line, lines[line]);
      continue;
    }
    struct Answer answer = {sum(), line};
    answers[count++] = answer;
  }
  qsort(answers, count, sizeof *answers, compare);
  for (int i = 0; i < count; ++i)
    printf("%10.3f = %s\n", answers[i].value, lines[answers[i].line]);
  return 0;
}
