// What a file's name suggests. A name only ever ranks or describes a file: it never hides a student.

/** What the assignment asks for. */
export const USUAL_NAME = "mine.txt";

const WORLD = /\.(txt|dat|html?|rle|cells|life?|mcl?|sandbox)(\.gz)?$/i;
const NOTES = /(^|\/)(CMakeLists\.txt|CMakeCache\.txt|readme[^/]*)$/i;
const PAPERWORK = /^(readme.*|notes?\.txt|index\.html|.*\.(csv|xlsx?|md|json))$/i;
const SOURCE = /^(makefile|cmakelists\.txt|.*\.(c|cc|cpp|h|hpp))$/i;
const LITTER = /(^|\/)(\.|__MACOSX\/|node_modules\/|Thumbs\.db$|desktop\.ini$)/i;
/** `out.txt` and `output2.txt`, but not `way_out.txt` or `outback.txt`. */
const OUTPUT = /(^|\/)(out|output|replay|result|theirs)([^a-z/][^/]*)?$|\.(html?|out)$/i;

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path */
export const stemOf = (path) => nameOf(path).split(".")[0].toLowerCase();

/**
 * Whether it is a system's or a tool's own.
 * @param {string} path
 */
export const isLitter = (path) => LITTER.test(path);

/** @param {string} path */
export const mayBeWorld = (path) => WORLD.test(path) && !NOTES.test(path) && !isLitter(path);

/**
 * Whether it is named like something that a simulator wrote.
 * @param {string} path
 */
export const isOutput = (path) => OUTPUT.test(path);

/**
 * Whether it may be a world that someone made.
 * @param {string} path
 */
export const isAuthored = (path) => mayBeWorld(path) && !isOutput(path);

/**
 * Whether it is what a teacher or a course's site keeps beside the submissions.
 * @param {string} path
 */
export const isPaperwork = (path) => PAPERWORK.test(nameOf(path));

/** @param {string} path */
export const isSource = (path) => SOURCE.test(nameOf(path));

export const byName = new Intl.Collator("en", { numeric: true }).compare;

/** @param {string} path */
export const namesRulebook = (path) => /\.rules(\.txt)?$/i.test(path);

/** @param {string} path */
export const namesTable = (path) => /\.rule(\.txt)?$/i.test(path) && !isLitter(path);
