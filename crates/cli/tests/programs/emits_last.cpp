// A right sand simulator in another style: a table of moves, strings for rows, exceptions for
// errors, complaints on standard output, and emitters that fire after the scan.
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>
#include <vector>

struct Move { int down, right; char onto; };
struct Emitter { int row, col; char element; };

static const std::map<char, std::vector<Move>> MOVES = {
    {'.', {}},
    {'#', {}},
    {'o', {{1, 0, '.'}, {1, 0, '~'}, {1, -1, '.'}, {1, 1, '.'}}},
    {'~', {{1, 0, '.'}, {1, -1, '.'}, {1, 1, '.'}, {0, -1, '.'}, {0, 1, '.'}}},
};

static void need(bool holds, const char* phrase) {
    if (!holds) throw std::runtime_error(phrase);
}

struct World {
    int rows, cols;
    std::vector<Emitter> emitters;
    std::vector<std::string> grid;

    explicit World(std::ifstream file) {
        int count;
        need(file.is_open(), "cannot open file");
        need(file >> rows >> cols >> count && count >= 0, "bad dimensions");
        need(rows > 0 && rows <= 64 && cols > 0 && cols <= 128, "bad dimensions");
        emitters.resize(count);
        for (Emitter& emitter : emitters) {
            std::string name;
            file >> emitter.row >> emitter.col >> name;
            need(name == "sand" || name == "water", "unknown character");
            emitter.element = name == "sand" ? 'o' : '~';
        }
        grid.assign(rows, std::string(cols, '.'));
        for (std::string& row : grid) {
            for (char& cell : row) {
                need(bool(file >> cell), "grid ended early");
                need(MOVES.count(cell), "unknown character");
            }
        }
    }

    // Gives how far to the right the scan goes on.
    int turn(int row, int col) {
        for (Move move : MOVES.at(grid[row][col])) {
            int r = row + move.down, c = col + move.right;
            if (r >= rows || c < 0 || c >= cols || grid[r][c] != move.onto) continue;
            std::swap(grid[row][col], grid[r][c]);
            return move.down == 0 && move.right == 1 ? 2 : 1;
        }
        return 1;
    }

    void step() {
        for (int row = rows; row-- > 0;) {
            for (int col = 0; col < cols;) col += turn(row, col);
        }
        for (Emitter it : emitters) {
            if (grid[it.row][it.col] == '.') grid[it.row][it.col] = it.element;
        }
    }

    std::string picture() const {
        std::string text;
        for (const std::string& row : grid) text += row + "\n";
        return text;
    }
};

int main(int, char** argv) try {
    World world{std::ifstream(argv[1])};
    int steps = std::stoi(argv[2]);
    std::string frames = world.picture();
    for (int done = 0; done < steps; done++) {
        world.step();
        frames += world.picture();
    }
    std::string size = std::to_string(world.rows) + " " + std::to_string(world.cols);
    std::ofstream("out.txt") << size << "\n0\n" << world.picture();
    std::ofstream("replay.html") << "<html><body><canvas></canvas>\n<script>const run = `" << size << " "
                                 << steps + 1 << "\n" << frames << "`;</script></body></html>\n";
    std::cout << "Simulated " << steps << " steps.\n";
} catch (const std::exception& error) {
    std::cout << "Sorry: " << error.what() << "!\n";
    return 42;
}
