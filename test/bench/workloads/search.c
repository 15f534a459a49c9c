// Branchy search: four in a row, by alpha-beta.
#include "workload.h"

enum { Columns = 7, Rows = 6, Stride = Rows + 2, Win = 10000 };
static signed char board[(Columns + 2) * Stride];
static int heights[Columns];
static unsigned positions;

static int longestLine(int cell, int player) {
  static const int directions[] = {1, Stride - 1, Stride, Stride + 1};
  int longest = 0;
  for (int index = 0; index < COUNT(directions); index++) {
    int step = directions[index], length = 1;
    for (int at = cell + step; board[at] == player; at += step)
      length++;
    for (int at = cell - step; board[at] == player; at -= step)
      length++;
    if (length > longest)
      longest = length;
  }
  return longest;
}

static int cellOf(int column) { return (column + 1) * Stride + heights[column] + 1; }

static int search(int player, int depth, int standing, int alpha, int beta) {
  static const int order[Columns] = {3, 2, 4, 1, 5, 0, 6};
  positions++;
  if (depth == 0)
    return standing;
  for (int index = 0; index < Columns && alpha < beta; index++) {
    int column = order[index], cell = cellOf(column);
    if (heights[column] == Rows)
      continue;
    int line = longestLine(cell, player);
    if (line >= 4)
      return Win + depth;
    board[cell] = player, heights[column]++;
    int score = -search(-player, depth - 1, -(standing + line * line * 4 - index), -beta, -alpha);
    board[cell] = 0, heights[column]--;
    if (score > alpha)
      alpha = score;
  }
  return alpha;
}

static unsigned work(void) {
  memset(board, 0, sizeof board), memset(heights, 0, sizeof heights);
  for (int move = 0; move < 4; move++) {
    int column = nextRandom() % Columns;
    board[cellOf(column)] = move % 2 ? -1 : 1, heights[column]++;
  }
  int score = search(1, 10, 0, -2 * Win, 2 * Win);
  return score + positions;
}
