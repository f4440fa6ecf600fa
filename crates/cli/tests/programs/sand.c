/* A right sand simulator, as a student of C might write it. The tests make one slip at a time in
 * the part between the two marks. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EMPTY = '.', WALL = '#', SAND = 'o', WATER = '~' };

static int rows, cols, count;
static struct { int row, col, element; } emitters[32];
/* The grid has empty cells all round it, so that a slip which steps outside does the same each time. */
static char room[300 * 300];
static char* const grid = room + 150 * 300;
#define AT(r, c) grid[(r) * cols + (c)]

static void refuse(const char* phrase) {
    fprintf(stderr, "Error: %s\n", phrase);
    exit(1);
}

/* slips begin */
static void load(const char* path) {
    char word[200] = "";
    FILE* file = fopen(path, "r");
    if (file == NULL) refuse("cannot open file");
    if (fscanf(file, "%d %d %d", &rows, &cols, &count) != 3) refuse("bad dimensions");
    if (rows < 1 || rows > 64) refuse("bad dimensions");
    if (cols < 1 || cols > 128) refuse("bad dimensions");
    if (count < 0) refuse("bad dimensions");
    for (int i = 0; i < count; i++) {
        fscanf(file, "%d %d %199s", &emitters[i].row, &emitters[i].col, word);
        if (strcmp(word, "sand") == 0) emitters[i].element = SAND;
        else if (strcmp(word, "water") == 0) emitters[i].element = WATER;
        else refuse("unknown character");
    }
    for (int r = 0; r < rows; r++) {
        if (fscanf(file, "%199s", word) != 1) refuse("grid ended early");
        if ((int)strlen(word) < cols) refuse("grid ended early");
        for (int c = 0; c < cols; c++) {
            if (strchr(".#o~", word[c]) == NULL) refuse("unknown character");
            AT(r, c) = word[c];
        }
    }
}

static void swap(int r, int c, int to_r, int to_c) {
    char held = AT(to_r, to_c);
    AT(to_r, to_c) = AT(r, c);
    AT(r, c) = held;
}

static void step(void) {
    for (int i = 0; i < count; i++) {
        if (AT(emitters[i].row, emitters[i].col) == EMPTY) AT(emitters[i].row, emitters[i].col) = emitters[i].element;
    }
    for (int r = rows - 1; r >= 0; r--) {
        for (int c = 0; c < cols; c++) {
            int down = r + 1 < rows, left = c - 1 >= 0, right = c + 1 < cols;
            if (AT(r, c) == SAND && down) {
                if (AT(r + 1, c) == EMPTY || AT(r + 1, c) == WATER) swap(r, c, r + 1, c);
                else if (left && AT(r + 1, c - 1) == EMPTY) swap(r, c, r + 1, c - 1);
                else if (right && AT(r + 1, c + 1) == EMPTY) swap(r, c, r + 1, c + 1);
            } else if (AT(r, c) == WATER) {
                if (down && AT(r + 1, c) == EMPTY) swap(r, c, r + 1, c);
                else if (down && left && AT(r + 1, c - 1) == EMPTY) swap(r, c, r + 1, c - 1);
                else if (down && right && AT(r + 1, c + 1) == EMPTY) swap(r, c, r + 1, c + 1);
                else if (left && AT(r, c - 1) == EMPTY) swap(r, c, r, c - 1);
                else if (right && AT(r, c + 1) == EMPTY) {
                    swap(r, c, r, c + 1);
                    c++;
                }
            }
        }
    }
}
/* slips end */

static void print(FILE* file) {
    for (int r = 0; r < rows; r++) fprintf(file, "%.*s\n", cols, &AT(r, 0));
}

int main(int argc, char** argv) {
    if (argc < 3) refuse("usage: sand WORLD STEPS");
    int steps = atoi(argv[2]);
    memset(room, EMPTY, sizeof room);
    load(argv[1]);
    FILE* replay = fopen("replay.html", "w");
    fprintf(replay, "<!DOCTYPE html>\n<pre id=\"frames\">\n%d %d %d\n", rows, cols, steps + 1);
    print(replay);
    for (int done = 0; done < steps; done++) {
        step();
        print(replay);
    }
    fprintf(replay, "</pre>\n");
    FILE* out = fopen("out.txt", "w");
    fprintf(out, "%d %d\n0\n", rows, cols);
    print(out);
    return 0;
}
