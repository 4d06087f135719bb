/**
 * A linked list: `List<"a", List<"b", EmptyList>>`. Unlike a union it has an order and a length, and unlike a tuple it
 * grows or shrinks in one step.
 */
export interface List<Head = unknown, Tail = unknown> {
  head: Head;
  tail: Tail;
}

export type EmptyList = "empty";

export type Reverse<Items, Done = EmptyList> = Items extends List
  ? Reverse<Items["tail"], List<Items["head"], Done>>
  : Done;
