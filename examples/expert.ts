// Hover over `Game`: an Expert game, well under way. Moves may take as many lines as they need.
import type { Minesweeper } from "typesweeper";

export type Game = Minesweeper<
  { level: "expert"; seed: 3 },
  `
  o8 !q5 q3 q4 !q2 o1 p1 !n1 m1 q1 r1 r2 r3 r4 !m7 l5 l6 !l4 l2 !l1 l3 l7
  !k5 !k6 k4 m8 !m9 m10 l9 !k7 !l8 k8 k9 k10 !j8 j7 i6 j6 i7 !h7 !h8 h6 i8 !c11
  c9 c10 !c8 c7 b8 b9 b10 !r9 r10 !g10 g11 !o11 p11 q11 r11 o12 p12 q12 !o13 p13 q13 !r12
  r13 o14 p14 q14 r14 !b15 a15 !m15 n15 o15 !p15 q15 r15 a16 b16 !g16 h16 i16 !j16 k16 !l16 m16
  n16 !o16 p16 q16 r16 k1 j1 !k3 i3 j3 !h2 !h3 h4 i4 j4 j5 !h5 !i5 g3 f2 g2 !h1
  f1 g1 f3 !e1 d1 !g6 e6
`
>;
