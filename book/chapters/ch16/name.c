void ask(char *name);

void greet(void) {
  char name[16];
  ask(name);
}
