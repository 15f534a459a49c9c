struct box { int width, height, depth, more[14]; };

struct box turn(struct box);

int turned_width(struct box *original) {
  return turn(*original).width;
}
