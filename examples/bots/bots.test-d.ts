// Each bot on a board that shows what it can do, and on one that is too much for it. tsd runs this file.
import { expectType } from "tsd";
import type { Autoplay, Bot, Game, NewGame, Rows, Status } from "typesweeper";
import type { LeastRisk } from "./least-risk.js";
import type { OneNumber } from "./one-number.js";
import type { Pairs } from "./pairs.js";

declare function rows<G extends Game, Player extends Bot>(): Rows<Autoplay<G, Player>>;
declare function ending<G extends Game, Player extends Bot>(): Status<Autoplay<G, Player>>;

// The 1 has one hidden neighbor, and that mine satisfies the next 1.
type Simple = NewGame<{ layout: [".*..*"]; position: ["1#1##"] }>;
expectType<["1F11F"]>(rows<Simple, OneNumber>());

// No single number of a 1-2-1 settles anything.
type OneTwoOne = NewGame<{ layout: ["*.*", "..."]; position: ["###", "121"] }>;
expectType<["###", "121"]>(rows<OneTwoOne, OneNumber>());
expectType<"won">(ending<OneTwoOne, Pairs>());

// Here only a guess is left. Beside the 1 it is a 50/50, and further off one in three.
type Risky = NewGame<{ layout: ["*....*"]; position: ["#1####"] }>;
expectType<"playing">(ending<Risky, Pairs>());
expectType<"won">(ending<Risky, LeastRisk>());
