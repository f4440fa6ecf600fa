//! How a student's `updateBoard.c` becomes a program. The command and the kit build it alike.

/// The program around the three functions. It is run as `driver BOARD STEPS TASK`.
pub const SOURCE: &str = include_str!("driver.c");

pub(super) const PROTOTYPES: &str = "\
int countLiveNeighbor(int* board, int rows, int cols, int row, int col);
void updateBoard(int* board, int rows, int cols);
int aliveStable(int* board, int rows, int cols);
";

/// The `updateBoard.h` for a file that has none beside it.
pub fn header() -> String {
    PROTOTYPES.replace("void", "UPDATE_BOARD_RESULT")
}

/// The flags of every build. A `main` of the student's own is put out of the way.
pub const FLAGS: [&str; 3] = ["-g", "-w", "-Dmain=main_of_the_student"];

/// One of these completes the header: some years declare `updateBoard` an `int`.
pub const RESULTS: [&str; 2] = ["-DUPDATE_BOARD_RESULT=void", "-DUPDATE_BOARD_RESULT=int"];

/// The further flags of the build that checks bounds. Older sanitizers crash at random in a
/// position-independent program on kernels that spread addresses widely.
pub const SANITIZING: [&str; 3] = ["-fsanitize=address", "-no-pie", "-DSANITIZED"];

/// The value of `ASAN_OPTIONS`. A leak is not a step outside the board.
pub const SANITIZER_OPTIONS: &str = "detect_leaks=0";
