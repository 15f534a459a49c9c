struct box { int width, height, depth; };

struct box turn(struct box);

int turned_width(struct box *original) {
  return turn(*original).width;
}
