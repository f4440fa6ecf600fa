/* tslint:disable */
/* eslint-disable */

/** What is wrong with a file. Lines and columns count from 1; `caret` counts code points in `excerpt`. */
export interface Problem { message: string; line?: number; column?: number; excerpt?: string; caret?: number }
export interface Count { name: string; count: bigint }
/** From step `from` on, each frame comes back after `period` steps, `shift` cells right and down. */
export interface Repeat { from: bigint; period: bigint; shift: [bigint, bigint]; speed?: string }
export type Topology = "plane" | "torus" | "unbounded";
export interface Format { name: string; label: string; extension: string }



/**
 * A bounded Life board. Cells outside it are always dead.
 */
export class LifeBoard {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A copy of the cells, row by row.
     */
    cells(): Uint8Array;
    /**
     * How many of a cell's eight neighbours are alive.
     */
    countNeighbors(row: number, col: number): number;
    /**
     * Whether the next step would change nothing.
     */
    isStable(): boolean;
    /**
     * Makes a board from `rows * cols` values of 0 or 1, row by row.
     */
    constructor(rows: number, cols: number, cells: Uint8Array | number[]);
    /**
     * Takes one step.
     */
    update(): void;
}

/**
 * An open world. Seeking takes time, and the caller owns the clock: call `work` while `busy`.
 */
export class Player {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The whole run with the current frame in it, as text that reopens at this step at once.
     */
    bookmark(): string;
    /**
     * The state of a cell: 0 for empty or dead, 1 for wall or alive, 2 for sand and 3 for water.
     */
    cell(x: bigint, y: bigint): number;
    /**
     * Opens the text of a file in any format that Sandbox reads. Throws a `Problem`.
     * The player starts out heading for the step at which the file was left, usually 0.
     */
    constructor(text: string, file_name: string);
    /**
     * The whole run, as text that the constructor opens at `playhead`, or at step 0.
     */
    recording(playhead?: bigint | null): string;
    /**
     * The current frame in one of `formats`.
     */
    save(format: string): string;
    /**
     * Heads for a step, in place of any earlier target, and grows `end` to cover it.
     * What an unfinished seek added to `end` is taken back.
     */
    seek(step: bigint): void;
    /**
     * Does about a millisecond of work: towards the target, or else to make later seeks quick.
     */
    work(): void;
    /**
     * Who made or found the world, or nothing.
     */
    readonly author: string;
    /**
     * Whether `work` has anything to do.
     */
    readonly busy: boolean;
    /**
     * The width of the world in cells.
     */
    readonly cols: bigint;
    /**
     * The file's comments, with a line break between them.
     */
    readonly comments: string;
    /**
     * The population of the current frame: `sand` and `water`, or `alive`.
     */
    readonly counts: Count[];
    /**
     * The last step of the timeline.
     */
    readonly end: bigint;
    /**
     * The formats that `save` takes for this world, the usual one first.
     */
    readonly formats: Format[];
    /**
     * The generation of the current frame: the file's own, plus the step.
     */
    readonly generation: bigint;
    /**
     * Which automaton this is.
     */
    readonly kind: 'sand' | 'life';
    /**
     * How the run repeats, once that is known. A period of 1 means that it has settled.
     */
    readonly repeat: Repeat | undefined;
    /**
     * The height of the world in cells.
     */
    readonly rows: bigint;
    /**
     * The current frame's rule, in the form `B3/S23`. Sand has none.
     */
    readonly rule: string | undefined;
    /**
     * The file's own title, or else its name.
     */
    title: string;
    /**
     * Whether the next step would change nothing.
     */
    readonly stable: boolean;
    /**
     * The step of the current frame. During a seek it is somewhere on the way.
     */
    readonly step: bigint;
    /**
     * The step being sought, or `step` when there is no seek.
     */
    readonly target: bigint;
    /**
     * The shape of the current frame's grid.
     */
    readonly topology: Topology;
    /**
     * What was skipped or ignored in the file.
     */
    readonly warnings: Problem[];
}

/**
 * A camera on a canvas. All lengths are in the canvas's own pixels.
 */
export class Screen {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The column and row of the cell under a pixel.
     */
    cellAt(x: number, y: number): BigInt64Array;
    /**
     * Draws the player's current frame. Beyond the world's edge the canvas is transparent.
     */
    draw(player: Player): void;
    /**
     * Shows the whole world as large as it fits, with a margin if it has no edge.
     */
    fit(player: Player): void;
    /**
     * Moves just enough to keep a travelling or growing pattern in view.
     */
    follow(player: Player): void;
    /**
     * Takes over a canvas, at the size that it has.
     */
    constructor(canvas: HTMLCanvasElement);
    /**
     * Drags the picture right and down.
     */
    pan(right: number, down: number): void;
    /**
     * The x and y of a cell's top-left corner.
     */
    pixelAt(x: bigint, y: bigint): Float64Array;
    /**
     * Resizes the canvas, keeping the middle of the view and its scale.
     */
    resize(width: number, height: number): void;
    /**
     * Magnifies by `factor` around the pixel `x`, `y`.
     */
    zoom(factor: number, x: number, y: number): void;
    /**
     * The side of a cell in pixels.
     */
    readonly scale: number;
    /**
     * Chooses the dark colours, or the light ones.
     */
    set dark(value: boolean);
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_lifeboard_free: (a: number, b: number) => void;
    readonly __wbg_player_free: (a: number, b: number) => void;
    readonly __wbg_screen_free: (a: number, b: number) => void;
    readonly lifeboard_cells: (a: number) => [number, number];
    readonly lifeboard_countNeighbors: (a: number, b: number, c: number) => [number, number, number];
    readonly lifeboard_isStable: (a: number) => number;
    readonly lifeboard_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly lifeboard_update: (a: number) => void;
    readonly player_author: (a: number) => [number, number];
    readonly player_bookmark: (a: number) => [number, number];
    readonly player_busy: (a: number) => number;
    readonly player_cell: (a: number, b: bigint, c: bigint) => number;
    readonly player_cols: (a: number) => bigint;
    readonly player_comments: (a: number) => [number, number];
    readonly player_counts: (a: number) => any;
    readonly player_end: (a: number) => bigint;
    readonly player_formats: (a: number) => any;
    readonly player_generation: (a: number) => [bigint, bigint];
    readonly player_kind: (a: number) => [number, number];
    readonly player_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly player_recording: (a: number, b: number) => [number, number, number, number];
    readonly player_repeat: (a: number) => any;
    readonly player_rows: (a: number) => bigint;
    readonly player_rule: (a: number) => [number, number];
    readonly player_save: (a: number, b: number, c: number) => [number, number, number, number];
    readonly player_seek: (a: number, b: any) => [number, number];
    readonly player_set_title: (a: number, b: number, c: number) => void;
    readonly player_stable: (a: number) => number;
    readonly player_step: (a: number) => bigint;
    readonly player_target: (a: number) => bigint;
    readonly player_title: (a: number) => [number, number];
    readonly player_topology: (a: number) => [number, number];
    readonly player_warnings: (a: number) => any;
    readonly player_work: (a: number) => [number, number];
    readonly screen_cellAt: (a: number, b: number, c: number) => [number, number];
    readonly screen_draw: (a: number, b: number) => [number, number];
    readonly screen_fit: (a: number, b: number) => void;
    readonly screen_follow: (a: number, b: number) => void;
    readonly screen_new: (a: any) => [number, number, number];
    readonly screen_pan: (a: number, b: number, c: number) => void;
    readonly screen_pixelAt: (a: number, b: bigint, c: bigint) => [number, number];
    readonly screen_resize: (a: number, b: number, c: number) => void;
    readonly screen_scale: (a: number) => number;
    readonly screen_set_dark: (a: number, b: number) => void;
    readonly screen_zoom: (a: number, b: number, c: number, d: number) => void;
    readonly start: () => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
