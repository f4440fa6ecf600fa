// A crate's public items, from rustdoc's JSON, as lines in the words of src/claims.rs.
import { Spelling, tagged, unknown } from "./spelling.mjs";

export const AUTO_TRAITS = ["Send", "Sync", "Unpin", "UnwindSafe", "RefUnwindSafe"];
/** No stable program can name these. */
const UNSTABLE_TRAITS = ["Freeze", "UnsafeUnpin", "StructuralPartialEq", "TrivialClone"];

/** Each public path with its item, the shortest path first. */
function publicItems({ index, root }) {
  const found = [[index[root].name, index[root]]];
  for (const [path, { inner }] of found) {
    for (const child of (inner.module?.items ?? []).map((id) => index[id])) {
      const { use } = child.inner;
      if (use && (use.is_glob || !index[use.id])) unknown(use);
      found.push([`${path}::${use?.name ?? child.name}`, use ? index[use.id] : child]);
    }
  }
  return found;
}

export class Listing {
  /** The ids of the items that have been written down. */
  #listed = new Set();

  /**
   * @param {(name: string) => string[]} autoTraitsOf for a function that returns `impl Trait`,
   *   the automatic traits to claim of it
   */
  constructor(crate, autoTraitsOf) {
    this.index = crate.index;
    this.autoTraitsOf = autoTraitsOf;
    this.items = publicItems(crate);
    const paths = new Map(this.items.toReversed().map(([path, { id }]) => [id, path]));
    this.spell = new Spelling(crate, paths);
    // The crate's own types have the first claim to their names.
    for (const [path, { inner }] of this.items) {
      if (inner.struct || inner.enum) this.spell.short(path);
    }
  }

  text() {
    const sorted = this.items.toSorted(([a], [b]) => (a < b ? -1 : 1));
    const body = sorted.flatMap(([path, item]) => this.#item(path, item)).join("\n");
    const missed = Object.values(this.index).filter(
      ({ id, crate_id, visibility, inner }) =>
        crate_id === 0 && visibility === "public" && !inner.use && !this.#listed.has(id),
    );
    if (missed.length > 0) unknown({ missed: missed.map(({ name }) => name) });
    const imports = [...this.spell.imports.values()].sort();
    const parentOf = (path) => path.slice(0, path.lastIndexOf("::"));
    const uses = [...new Set(imports.map(parentOf))].sort().map((parent) => {
      const names = imports.filter((path) => parentOf(path) === parent);
      return `use ${parent}::{${names.map((path) => path.slice(parent.length + 2)).join(", ")}};`;
    });
    return `${uses.join("\n")}\n\n${body}`.replace(/\n{3,}/g, "\n\n").trimEnd();
  }

  #take(id) {
    this.#listed.add(id);
    return this.index[id];
  }

  #item(path, { id }) {
    const item = this.#take(id);
    const [kind, it] = tagged(item.inner);
    if (kind === "module") return it.items.length > 0 ? [] : unknown(item);
    if (kind === "function" || kind === "constant") {
      const owner = this.spell.short(path.slice(0, path.lastIndexOf("::")));
      return this.#member(`${owner}::${path.split("::").at(-1)}`, item);
    }
    if (it.generics?.params.length !== 0) return unknown(item);
    const name = this.spell.short(path);
    if (kind === "type_alias") return [`alias! { ${name} = ${this.spell.type(it.type)} }`];
    const first = this.spell.publicPaths.get(id);
    if (first !== path) return [`alias! { ${name} = ${this.spell.short(first)} }`];
    const owner = name.includes("::") ? this.#rename(path) : name;
    this.spell.self = owner;
    const shape = kind === "enum" ? this.#variants(owner, item) : this.#fields(owner, item);
    const impls = it.impls.map((id) => this.index[id].inner.impl);
    const members = impls.filter(({ trait }) => !trait).flatMap(({ items }) => items);
    return [
      "",
      ...(owner === name ? [] : [`use ${path} as ${owner};`]),
      ...this.#traits(owner, impls),
      ...shape,
      ...members.flatMap((id) => this.#member(`${owner}::${this.index[id].name}`, this.#take(id))),
      "",
    ];
  }

  /** For the second of two types with one name: `draw::Run` becomes `DrawRun`. */
  #rename(path) {
    const words = path.split("::").slice(1);
    return words.map((word) => word[0].toUpperCase() + word.slice(1)).join("");
  }

  #traits(owner, impls) {
    const byType = new Map([[owner, []]]);
    for (const { trait, for: type, items, is_negative, blanket_impl } of impls) {
      if (!trait || is_negative || blanket_impl) continue;
      // `From<A> for B` is listed under both, and belongs with B if that is ours.
      const name = this.spell.type(type);
      if (name !== owner && this.spell.publicPaths.has(type.resolved_path?.id)) continue;
      const { path } = this.spell.crate.paths[trait.id];
      // What wasm-bindgen implements is its own business, and hidden from programs.
      if (UNSTABLE_TRAITS.includes(path.at(-1)) || path[0] === "wasm_bindgen") continue;
      const types = items.map((id) => this.index[id]).filter(({ inner }) => inner.assoc_type);
      const constraints = types.map(({ name, inner }) => ({
        name,
        binding: { equality: inner.assoc_type },
      }));
      const args = {
        angle_bracketed: { args: trait.args?.angle_bracketed.args ?? [], constraints },
      };
      this.spell.elided = "'a";
      const bound = this.spell.path({ id: trait.id, args });
      this.spell.elided = "";
      const quantified = bound.includes("'a") ? `for<'a> ${bound}` : bound;
      byType.set(name, [...(byType.get(name) ?? []), quantified]);
    }
    const stated = [...byType].filter(([, bounds]) => bounds.length > 0);
    return stated.map(([type, bounds]) => `traits! { ${type}: ${bounds.join(" + ")} }`);
  }

  #variants(owner, { attrs, inner: { enum: it } }) {
    const variants = it.variants.map((id) => this.#take(id));
    const isOpen = attrs.includes("non_exhaustive") || it.has_stripped_variants;
    const names = variants.map(({ name }) => name).join(", ");
    const lines = isOpen ? [] : [`exhaustive! { ${owner}: ${names} }`];
    if (variants.every(({ inner }) => inner.variant.kind === "plain")) {
      let number = -1;
      const numbered = variants.map(({ name, inner }) => {
        number = Number(inner.variant.discriminant?.value ?? number + 1);
        return `${name} = ${number}`;
      });
      lines.push(`numbers! { ${owner}: ${numbered.join(", ")} }`);
    }
    return [...lines, ...variants.flatMap((it) => this.#fields(`${owner}::${it.name}`, it))];
  }

  #fields(path, { attrs, inner }) {
    const [kind, it] = tagged((inner.struct ?? inner.variant ?? unknown(inner)).kind);
    const typeOf = (id) => this.spell.type(this.#take(id).inner.struct_field);
    const isOpen = attrs.includes("non_exhaustive") || it?.has_stripped_fields;
    if (it?.fields) {
      const fields = it.fields.map((id) => `${this.index[id].name}: ${typeOf(id)}`);
      if (isOpen && inner.struct && fields.length === 0) return [];
      return [`fields! { ${path} { ${[...fields, ...(isOpen ? [".."] : [])].join(", ")} } }`];
    }
    if (inner.struct && it?.every((id) => id === null)) return [];
    if (inner.struct || isOpen) return unknown({ path, kind });
    return [`fields! { ${path}${it ? `(${it.map(typeOf).join(", ")})` : ""} }`];
  }

  #member(path, { inner }) {
    if (inner.function) return this.#function(path, inner.function);
    const { type } = inner.constant ?? inner.assoc_const ?? unknown(inner);
    const spelled = this.spell.type(type);
    const [, own] = this.items.find(([, { name }]) => name === spelled) ?? [];
    const impls = (own?.inner.struct ?? own?.inner.enum)?.impls ?? [];
    const isPattern = impls.some(
      (id) => this.index[id].inner.impl.trait?.path === "StructuralPartialEq",
    );
    return [`constant! { ${isPattern ? "pattern " : ""}${path}: ${spelled} }`];
  }

  #function(path, { sig, generics, header }) {
    const isOdd = header.is_unsafe || header.is_async || generics.where_predicates.length > 0;
    if (isOdd) return unknown({ path, header });
    const inputs = sig.inputs.map(([name, type], place) => [
      /^\w+$/.test(name) ? name : `input_${place}`,
      this.spell.type(type),
    ]);
    const parameters = generics.params.filter(({ kind }) => !kind.type?.is_synthetic);
    const declared = parameters.map(({ name, kind }) =>
      kind.type ? `${name}: ${this.spell.bounds(kind.type.bounds)}` : name,
    );
    const isMethod = inputs[0]?.[0] === "self";
    let output = sig.output ? ` -> ${this.spell.type(sig.output)}` : "";
    // Only a real method may leave it unsaid that it lends from `self`.
    if (isMethod && /&[^']/.test(output) && inputs.slice(1).some(([, it]) => it.includes("&"))) {
      declared.unshift("'a");
      [inputs[0][1], output] = [inputs[0][1], output].map((it) => it.replace(/&(?!')/g, "&'a "));
    }
    const list = inputs.map((input) => input.join(": ")).join(", ");
    const rest = `${declared.length > 0 ? `<${declared.join(", ")}>` : ""}(${list})${output}`;
    const withoutSelf = rest.replace("(self:", "(it:");
    if (!generics.params.some(({ kind }) => kind.type) && !output.includes("impl ")) {
      const constant = header.is_const ? [`signature! { const fn ${path}${withoutSelf} }`] : [];
      return [`signature! { fn ${path}${rest} }`, ...constant];
    }

    // A generic function has no one type, so it is called from one with the same bounds.
    const name = path.replace("::", "_").toLowerCase();
    const given = parameters.filter(({ kind }) => kind.type).map(({ name }) => name);
    const callee = isMethod ? `it.${path.split("::").at(-1)}` : path;
    const values = inputs.slice(isMethod ? 1 : 0).map(([name]) => name);
    const call = `${callee}${given.length > 0 ? `::<${given}>` : ""}(${values.join(", ")})`;
    const qualified = (trait) =>
      trait.endsWith("Safe") ? this.spell.short(`std::panic::${trait}`) : trait;
    const automatic = output.includes("impl ") ? this.autoTraitsOf(name).map(qualified) : [];
    const signature = withoutSelf.replace(
      /(-> .*?impl )/,
      `$1${automatic.map((trait) => `${trait} + `).join("")}`,
    );
    return [`${header.is_const ? "const " : ""}fn ${name}${signature} { ${call} }`];
  }
}
