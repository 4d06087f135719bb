/** A type that stands for no single value, such as `string`, `any` or a union. */
export class Opaque {
  constructor(readonly text: string) {}
}

export type Value = string | number | boolean | null | undefined | Opaque | Value[] | { [key: string]: Value };

/** Whether nothing in a value is `Opaque`. */
export const isPlain = (value: Value): boolean =>
  !(value instanceof Opaque) && (typeof value !== "object" || value === null || Object.values(value).every(isPlain));

/** What someone typed for a setup. A whole number becomes a number; anything else, `007` too, stays text. */
export const numberOrText = (text: string): number | string => (/^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text);

/** A type inside the compiler. Only the members that are read get evaluated. */
export interface Handle {
  /** `undefined` when there is none, as in the `any` that the compiler gives for an error. */
  member(name: string): Handle | undefined;
  value(): Value;
  text(): string;
}

/** The part of a type checker that reads values. Both compiler APIs have it under the same names. */
export interface Checker<Type, Property> {
  isTupleType(type: Type): boolean;
  isArrayType(type: Type): boolean;
  getTypeArguments(type: Type): readonly Type[];
  getPropertiesOfType(type: Type): readonly Property[];
  getPropertyOfType(type: Type, name: string): Property | undefined;
  getTypeOfSymbol(property: Property): Type;
  typeToString(type: Type, enclosing: undefined, flags: number): string;
}

/** The APIs name these flags alike, but number them differently. */
export interface Flags {
  TypeFlags: Record<"StringLiteral" | "NumberLiteral" | "BooleanLiteral" | "Undefined" | "Null" | "Object", number>;
}

/** `NoTruncation` and `InTypeAlias` of `TypeFormatFlags`. Every compiler numbers them so, and 7.0 does not name them. */
const IN_FULL = 1 | (1 << 23);

/** An object type can hold itself; past this depth it is left as text. */
const MAX_DEPTH = 12;

/** Gives the function that makes a handle of a type. */
export function typeReader<Type extends { flags: number }, Property extends { name: string }>(
  checker: Checker<Type, Property>,
  { TypeFlags }: Flags,
): (type: Type) => Handle {
  const text = (type: Type): string => checker.typeToString(type, undefined, IN_FULL);

  function value(type: Type, depth = 0): Value {
    const is = (flag: number): boolean => (type.flags & flag) !== 0;
    if (is(TypeFlags.StringLiteral | TypeFlags.NumberLiteral) && "value" in type) return type.value as string | number;
    if (is(TypeFlags.BooleanLiteral)) return text(type) === "true";
    if (is(TypeFlags.Undefined)) return undefined;
    if (is(TypeFlags.Null)) return null;
    if (!is(TypeFlags.Object) || depth > MAX_DEPTH || checker.isArrayType(type)) return new Opaque(text(type));
    if (checker.isTupleType(type)) return checker.getTypeArguments(type).map((item) => value(item, depth + 1));
    const properties = checker.getPropertiesOfType(type);
    return Object.fromEntries(properties.map((each) => [each.name, value(checker.getTypeOfSymbol(each), depth + 1)]));
  }

  const handle = (type: Type): Handle => ({
    member(name) {
      const property = checker.getPropertyOfType(type, name);
      return property && handle(checker.getTypeOfSymbol(property));
    },
    value: () => value(type),
    text: () => text(type),
  });
  return handle;
}
