/* Calls a student's three functions on one board, and writes what they give to out.txt:
 * the board's size, then any answers of aliveStable, then a number for each cell.
 *
 *     driver BOARD STEPS TASK
 */
#undef main
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void soil_memory(void);

static int missing(const char* name) {
    fprintf(stderr, "%s is not defined\n", name);
    exit(3);
}

/* These give way to the student's own, so that an unfinished file earns the marks of what it has. */
__attribute__((weak)) int countLiveNeighbor(int* board, int rows, int cols, int row, int col) {
    return missing("countLiveNeighbor");
}
__attribute__((weak)) void updateBoard(int* board, int rows, int cols) { missing("updateBoard"); }
__attribute__((weak)) int aliveStable(int* board, int rows, int cols) { return missing("aliveStable"); }

static int rows, cols, cells, margin;
static int given[64 * 128];

/* A copy of the board between two margins, so that a step outside finds the same on every run. */
static int* fenced(int outside) {
    int at, *room = (int*)malloc((cells + 2 * margin) * sizeof(int));
    for (at = 0; at < cells + 2 * margin; at++) room[at] = outside;
    return (int*)memcpy(room + margin, given, cells * sizeof(int));
}

static void caught(const char* what) {
    fprintf(stderr, "fence: %s\n", what);
    exit(4);
}

/* Calls all three, and folds all that they give into one number. */
static unsigned long use(int* board) {
    unsigned long digest = 0;
    int at;
    for (at = 0; at < cells; at++) digest = 31 * digest + countLiveNeighbor(board, rows, cols, at / cols, at % cols);
    digest = 31 * digest + aliveStable(board, rows, cols);
    updateBoard(board, rows, cols);
    for (at = 0; at < cells; at++) digest = 31 * digest + board[at];
    return digest;
}

static void check_bounds(void) {
    unsigned long digests[2];
    int outside, at;
#ifdef SANITIZED
    use((int*)memcpy(malloc(cells * sizeof(int)), given, cells * sizeof(int)));
#endif
    for (outside = 0; outside < 2; outside++) {
        int* board = fenced(outside);
        digests[outside] = use(board);
        for (at = 0; at < margin; at++) {
            if (board[-1 - at] != outside || board[cells + at] != outside) caught("it writes outside the board");
        }
    }
    if (digests[0] != digests[1]) caught("its results depend on what lies outside the board");
}

static int is(const char* task, const char* name) { return strcmp(task, name) == 0; }

int main(int argc, char** argv) {
    FILE *in, *out;
    int *board, at, steps, is_asked, is_updated;
    const char* task;
    if (argc != 4) return 0;
    steps = atoi(argv[2]);
    task = argv[3];
    is_asked = is(task, "stable") || is(task, "together");
    is_updated = is(task, "update") || is(task, "together");
    in = fopen(argv[1], "r");
    if (!in || fscanf(in, "%d %d", &rows, &cols) != 2) return 2;
    cells = rows * cols;
    /* Wide enough for an index whose rows and columns have been swapped. */
    margin = (rows + cols + 2) * (rows + cols + 2);
    for (at = 0; at < cells; at++) {
        if (fscanf(in, "%d", &given[at]) != 1) return 2;
    }
    out = fopen("out.txt", "w");
    if (!out) return 2;
    fprintf(out, "%d %d\n", rows, cols);

    board = fenced(0);
    if (is(task, "bounds")) check_bounds();
    if (is(task, "untouched")) aliveStable(board, rows, cols);
    for (at = 0; at < steps; at++) {
        soil_memory();
        if (is_asked) fprintf(out, "%d\n", aliveStable(board, rows, cols));
        soil_memory();
        if (is_updated) updateBoard(board, rows, cols);
    }
    for (at = 0; at < cells && !is(task, "stable") && !is(task, "bounds"); at++) {
        int value = is(task, "count") ? countLiveNeighbor(board, rows, cols, at / cols, at % cols) : board[at];
        fprintf(out, "%d%c", value, at % cols == cols - 1 ? '\n' : ' ');
    }
    return fclose(out) != 0;
}
