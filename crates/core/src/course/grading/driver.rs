//! How a student's `updateBoard.c` becomes a program. The command and the kit build it alike.

/// The program around the three functions. It is run as `driver BOARD STEPS TASK`.
pub fn source() -> String {
    format!("{}\n{SOIL_MEMORY}", include_str!("driver.c"))
}

/// The driver calls this before the student's functions, and so does a printed test.
pub(super) const SOIL_MEMORY: &str = "\
/* So that memory which is never set does not hold 0 by luck. */
static void soil_memory(void) {
    char stack[40000], *volatile at = stack;
    memset(at, 0x55, sizeof stack);
    at = (char*)memset(malloc(sizeof stack), 0x55, sizeof stack);
    free(at);
}
";

pub(super) const PROTOTYPES: &str = "\
int countLiveNeighbor(int* board, int rows, int cols, int row, int col);
void updateBoard(int* board, int rows, int cols);
int aliveStable(int* board, int rows, int cols);
";

/// The `updateBoard.h` for a file that has none beside it.
pub fn header() -> String {
    PROTOTYPES.replace("void", "UPDATE_BOARD_RESULT")
}

/// Makes a `main` of the student's own an unused inline function, of which nothing is linked. The
/// comments stand for spaces, so that it stays one word.
pub(super) const WITHOUT_MAIN: &str = "-Dmain=static/**/__inline__/**/unused_main";

/// The flags of every build. The third lets a plain `inline` helper link without optimisation.
pub const FLAGS: [&str; 4] = ["-g", "-w", "-fgnu89-inline", WITHOUT_MAIN];

/// One of these completes the header: some years declare `updateBoard` an `int`.
pub const RESULTS: [&str; 2] = ["-DUPDATE_BOARD_RESULT=void", "-DUPDATE_BOARD_RESULT=int"];

/// The further flags of the build that checks bounds. Older sanitizers crash at random in a
/// position-independent program on kernels that spread addresses widely.
pub const SANITIZING: [&str; 3] = ["-fsanitize=address", "-no-pie", "-DSANITIZED"];

/// The value of `ASAN_OPTIONS`. A leak is not a step outside the board.
pub const SANITIZER_OPTIONS: &str = "detect_leaks=0";
