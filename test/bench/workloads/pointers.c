// Pointer chasing: a treap, and a merge sort of a linked list.
#include "workload.h"

typedef struct Node {
  unsigned key, priority;
  struct Node *child[2], *next;
} Node;

static Node *insert(Node *root, Node *node) {
  if (!root)
    return node;
  int side = node->key > root->key;
  Node *child = root->child[side] = insert(root->child[side], node);
  if (child->priority <= root->priority)
    return root;
  root->child[side] = child->child[!side];
  child->child[!side] = root;
  return child;
}

static unsigned depthOf(const Node *root, unsigned key) {
  unsigned depth = 0;
  for (; root && root->key != key; depth++)
    root = root->child[key > root->key];
  return depth;
}

static Node *sort(Node *list) {
  if (!list || !list->next)
    return list;
  Node *middle = list;
  for (Node *runner = list->next; runner && runner->next; runner = runner->next->next)
    middle = middle->next;
  Node *b = middle->next, *merged, **tail = &merged;
  middle->next = 0;
  Node *a = sort(list);
  for (b = sort(b); a && b; tail = &(*tail)->next) {
    Node **lower = a->key <= b->key ? &a : &b;
    *tail = *lower;
    *lower = (*lower)->next;
  }
  *tail = a ? a : b;
  return merged;
}

static unsigned work(void) {
  static Node nodes[40000];
  Node *root = 0, *list = 0;
  for (Node *node = nodes; node < nodes + COUNT(nodes); list = node++) {
    node->key = nextRandom(), node->priority = nextRandom();
    node->child[0] = node->child[1] = 0, node->next = list;
    root = insert(root, node);
  }
  unsigned sum = 0;
  for (list = sort(list); list; list = list->next)
    sum = sum * 3 + depthOf(root, list->key) + depthOf(root, nextRandom());
  return sum;
}
