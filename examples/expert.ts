// Hover over `Game`: an Expert game, well under way. Moves may take as many lines as they need.
import type { Minesweeper } from "typesweeper";

export type Game = Minesweeper<
  { level: "expert"; seed: 3 },
  `
  o8 q3 q4 o1 p1 m1 q1 r1 r2 r3 r4 l5 l6 l2 l3 l7 k4 m8 m10 l9 k8 k9
  k10 j7 i6 j6 i7 h6 i8 c9 c10 c7 b8 b9 b10 r10 g11 p11 q11 r11 o12 p12 q12 p13
  q13 r13 o14 p14 q14 r14 a15 n15 o15 q15 r15 a16 b16 h16 i16 k16 m16 n16 p16 q16 r16 k1
  j1 i3 j3 h4 i4 j4 j5 g3 f2 g2 f1 g1 f3 d1 e6
`
>;
