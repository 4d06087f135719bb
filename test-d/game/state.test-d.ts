import { expectTypeOf } from "expect-type";
import type { None } from "../../src/engine/core/input.js";
import type { Checked } from "../../src/engine/game/checked.js";
import type { AfterMove, Invalid, Stop, WithHintRequest } from "../../src/engine/game/state.js";
import type { Progress } from "../../src/engine/rules/moves.js";
import type { Corners, On } from "../support.js";

type Start = Checked<On<Corners>>;

// A move is counted and remembered.
type Moved = AfterMove<Start, "!a1", Progress<never, "a1", "ready", "">>;
expectTypeOf<[Moved["flags"], Moved["moveCount"], Moved["lastMove"], Moved["problem"]]>().toEqualTypeOf<
  ["a1", "*", "!a1", None]
>();

// A problem changes nothing else, and a stopped game asks for no hint.
type Stopped = Stop<Moved, "no">;
expectTypeOf<[Stopped["flags"], Stopped["moveCount"], Stopped["problem"]]>().toEqualTypeOf<["a1", "*", "no"]>();
expectTypeOf<
  [WithHintRequest<Moved, "?">["asksForHint"], WithHintRequest<Stopped, "?">["asksForHint"]]
>().toEqualTypeOf<[true, false]>();

expectTypeOf<Invalid<"no">["status"]>().toEqualTypeOf<"invalid">();
