// Rustdoc's JSON for a type, as Rust. Whatever this does not know is an error, never a gap.

const PRELUDE =
  /^(Option|Result|Vec|String|Box|Clone|Copy|Default|(Partial)?(Eq|Ord)|From|Into|(Into|ExactSize|DoubleEnded)?Iterator|Fn(Mut|Once)?|Send|Sync|Unpin)$/;

/** The only key of an object, with its value. */
export const tagged = (value) => (typeof value === "string" ? [value] : Object.entries(value)[0]);

export function unknown(what) {
  throw new Error(`Teach the script about this: ${JSON.stringify(what)}`);
}

export class Spelling {
  /** Paths to import, by the name that they bring. */
  imports = new Map();
  /** What `Self` stands for. */
  self = "";
  /** What a lifetime that was left out is called. */
  elided = "";

  /** @param {Map<number, string>} publicPaths of the crate's own items, by id */
  constructor(crate, publicPaths) {
    this.crate = crate;
    this.publicPaths = publicPaths;
  }

  /** Imports a path if its name is free, and gives the shortest way to write it. */
  short(path) {
    const name = path.split("::").at(-1);
    if (!this.imports.has(name)) this.imports.set(name, path);
    return this.imports.get(name) === path ? name : path;
  }

  path({ id, args }) {
    return this.#name(id) + this.#arguments(args);
  }

  type(type) {
    const [kind, it] = tagged(type);
    if (kind === "primitive") return it;
    if (kind === "generic") return it === "Self" ? this.self : it;
    if (kind === "resolved_path") return this.path(it);
    if (kind === "slice") return `[${this.type(it)}]`;
    if (kind === "array") return `[${this.type(it.type)}; ${it.len}]`;
    if (kind === "tuple") return `(${this.list(it)}${it.length === 1 ? "," : ""})`;
    if (kind === "impl_trait") return `impl ${this.bounds(it)}`;
    if (kind === "function_pointer" && it.generic_params.length === 0) {
      const output = it.sig.output ? ` -> ${this.type(it.sig.output)}` : "";
      return `fn(${this.list(it.sig.inputs.map(([, input]) => input))})${output}`;
    }
    if (kind !== "borrowed_ref") return unknown(type);
    const lifetime = it.lifetime ?? this.elided;
    return `&${lifetime && `${lifetime} `}${it.is_mutable ? "mut " : ""}${this.type(it.type)}`;
  }

  list(types) {
    return types.map((type) => this.type(type)).join(", ");
  }

  bounds(bounds) {
    const bound = ([kind, it]) => {
      if (kind === "trait_bound" && it.modifier === "none") return this.path(it.trait);
      if (kind === "use") return `use<${it.map((name) => tagged(name)[1]).join(", ")}>`;
      return kind === "outlives" ? it : unknown(it);
    };
    return bounds.map(tagged).map(bound).join(" + ");
  }

  #name(id) {
    if (this.publicPaths.has(id)) return this.short(this.publicPaths.get(id));
    const { path, crate_id } = this.crate.paths[id];
    const [root, module, name] = [path[0], path[1], path.at(-1)];
    if (crate_id === 0) return unknown({ unnameable: path });
    // Rustdoc gives the place of the definition, which is often a private module.
    if (!["core", "alloc", "std"].includes(root)) return this.short(`${root}::${name}`);
    return PRELUDE.test(name) ? name : this.short(`std::${module}::${name}`);
  }

  #arguments(args) {
    if (!args) return "";
    const { args: given, constraints } = args.angle_bracketed ?? unknown(args);
    const parts = [
      ...given.map((it) => it.lifetime ?? this.type(it.type ?? unknown(it))),
      ...constraints.map(({ name, binding }) => `${name} = ${this.type(binding.equality.type)}`),
    ];
    return parts.length > 0 ? `<${parts.join(", ")}>` : "";
  }
}
