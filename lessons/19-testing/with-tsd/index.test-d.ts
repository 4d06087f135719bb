import { expectType } from "tsd";
import type { Next } from "./index.js";

declare const next: Next<41>;
declare const broken: any;

expectType<42>(next);
expectType<42>(broken); // tsd fails

/* eslint @typescript-eslint/no-explicit-any: off */
