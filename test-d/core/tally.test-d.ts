import { expectTypeOf } from "expect-type";
import type {
  AtLeast,
  Decimal,
  Exceeds,
  Min,
  Minus,
  Product,
  TallyOf,
  Times,
  ToNumber,
} from "../../src/engine/core/tally.js";

// Up to 100 a tally is looked up, and past that it is built from the digits.
expectTypeOf<TallyOf<12>>().toEqualTypeOf<"************">();
expectTypeOf<TallyOf<101>>().toEqualTypeOf<`${TallyOf<100>}*`>();

expectTypeOf<Decimal<"">>().toEqualTypeOf<"0">();
expectTypeOf<Decimal<Product<100, 100>>>().toEqualTypeOf<"10000">();
expectTypeOf<Decimal<Minus<TallyOf<1000>, TallyOf<95>>>>().toEqualTypeOf<"905">();

// There are no negative tallies.
expectTypeOf<Minus<"*", "**">>().toEqualTypeOf<"">();
expectTypeOf<Times<"**", "***">>().toEqualTypeOf<"******">();
expectTypeOf<Min<"***", "**">>().toEqualTypeOf<"**">();
expectTypeOf<[AtLeast<"**", "**">, Exceeds<"**", 2>, Exceeds<"***", 2>]>().toEqualTypeOf<[true, false, true]>();
expectTypeOf<ToNumber<"-3">>().toEqualTypeOf<-3>();
