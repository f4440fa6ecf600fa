// Which names of a released type a present one has broken. Assigning one to the other would not
// tell: TypeScript lets a method narrow its parameters, and a property become read-only.

type Within<A, B> = [A] extends [B] ? true : false;
export type Same<A, B> = Within<A, B> & Within<B, A> & Within<IsAny<B>, IsAny<A>>;
type IsAny<T> = 0 extends 1 & T ? true : false;

type Identical<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type IsWritable<T, Key extends keyof T> = Identical<
  Pick<T, Key>,
  { -readonly [K in keyof Pick<T, Key>]: T[K] }
>;

/** A program passes today's instances, so each released class stands for its present self. */
type Renewed<T, Classes> = Classes extends [infer Old, infer New]
  ? T extends Old
    ? New
    : never
  : never;
type Given<Inputs, Classes> = {
  [K in keyof Inputs]: [Renewed<Inputs[K], Classes>] extends [never]
    ? Inputs[K]
    : Renewed<Inputs[K], Classes>;
};

type Keeps<Old, New, Classes> = [Old] extends [(...inputs: infer Inputs) => infer Output]
  ? [New] extends [(...inputs: infer Taken) => infer Returned]
    ? Within<Given<Inputs, Classes>, Taken> & Same<Output, Returned>
    : false
  : Same<Old, New>;

type KeepsMember<Old, New, Key extends keyof Old, Classes> = Key extends keyof New
  ? Keeps<Old[Key], New[Key], Classes> &
      (IsWritable<Old, Key> extends true ? IsWritable<New, Key> : true)
  : false;

/** `never`, or else `name`. */
export type Unless<Holds, Name> = true extends Holds ? never : Name;

export type BrokenMembers<Old, New, Classes = never> = {
  [Key in keyof Old]-?: Unless<KeepsMember<Old, New, Key, Classes>, Key>;
}[keyof Old];

/** Plain data, which a program may also build, and so can gain only optional fields. */
export type BrokenData<Old, New> = BrokenMembers<Old, New> | Unless<Same<Old, New>, "its fields">;

type Class = new (...inputs: never) => unknown;
export type BrokenClass<Old extends Class, New extends Class, Classes = never> =
  | Unless<Within<Inputs<Old>, Inputs<New>>, "constructor">
  | BrokenMembers<Instance<Old>, Instance<New>, Classes>;
type Inputs<T> = T extends new (...inputs: infer Taken) => unknown ? Taken : never;
type Instance<T> = T extends { prototype: infer It } ? It : never;

/** Fails to compile if anything is broken, and names it. */
export type None<Broken extends never> = Broken;
