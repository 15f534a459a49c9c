struct player { int name; unsigned flags; int score; };

void award(struct player *p, int bonus) {
  p->score += (p->flags >> 5 & 63) * bonus;
}
