/* The three functions of Life, right. The tests make one slip at a time between the two marks. */
#include <stdlib.h>
#include "updateBoard.h"

static int next[64 * 128];

/* slips begin */
int countLiveNeighbor(int* board, int rows, int cols, int row, int col) {
    int count = 0;
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) {
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (r == row && c == col) continue;
            count += board[r * cols + c];
        }
    }
    return count;
}

void updateBoard(int* board, int rows, int cols) {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            int count = countLiveNeighbor(board, rows, cols, r, c);
            next[r * cols + c] = count == 3 || (count == 2 && board[r * cols + c] == 1);
        }
    }
    for (int at = 0; at < rows * cols; at++) board[at] = next[at];
}

int aliveStable(int* board, int rows, int cols) {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            int count = countLiveNeighbor(board, rows, cols, r, c);
            if (board[r * cols + c] == 1 && (count < 2 || count > 3)) return 0;
            if (board[r * cols + c] == 0 && count == 3) return 0;
        }
    }
    return 1;
}
/* slips end */
