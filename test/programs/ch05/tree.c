// A search tree on the heap, checked against qsort, which calls back into compiled code.
#include "../support.h"
#include <stdlib.h>

typedef struct Tree {
  int key;
  struct Tree *left, *right;
} Tree;

static Tree *insert(Tree *root, int key) {
  if (!root) {
    root = calloc(1, sizeof *root);
    root->key = key;
  } else if (key < root->key) {
    root->left = insert(root->left, key);
  } else {
    root->right = insert(root->right, key);
  }
  return root;
}

static int *flatten(Tree *root, int *out) {
  if (!root)
    return out;
  out = flatten(root->left, out);
  *out++ = root->key;
  out = flatten(root->right, out);
  free(root);
  return out;
}

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  int keys[500], sorted[500];
  Tree *root = 0;
  for (int index = 0; index < COUNT(keys); index++)
    root = insert(root, keys[index] = (int)(nextRandom() % 2001) - 1000);
  qsort(keys, COUNT(keys), sizeof *keys, compare);
  flatten(root, sorted);
  for (int index = 0; index < COUNT(keys); index++) {
    if (keys[index] != sorted[index])
      return 1;
    note(sorted[index]);
  }
  report("sorted");
}
