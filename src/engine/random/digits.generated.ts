// Written by scripts/tables.mjs (`npm run tables`). Change that script, not this file.

/** For two hex digits: `Xor[a][b]` is `a ^ b`. */
export interface Xor {
  [a: string]: { [b: string]: string };
  0: { 0: "0"; 1: "1"; 2: "2"; 3: "3"; 4: "4"; 5: "5"; 6: "6"; 7: "7"; 8: "8"; 9: "9"; a: "a"; b: "b"; c: "c"; d: "d"; e: "e"; f: "f"; };
  1: { 0: "1"; 1: "0"; 2: "3"; 3: "2"; 4: "5"; 5: "4"; 6: "7"; 7: "6"; 8: "9"; 9: "8"; a: "b"; b: "a"; c: "d"; d: "c"; e: "f"; f: "e"; };
  2: { 0: "2"; 1: "3"; 2: "0"; 3: "1"; 4: "6"; 5: "7"; 6: "4"; 7: "5"; 8: "a"; 9: "b"; a: "8"; b: "9"; c: "e"; d: "f"; e: "c"; f: "d"; };
  3: { 0: "3"; 1: "2"; 2: "1"; 3: "0"; 4: "7"; 5: "6"; 6: "5"; 7: "4"; 8: "b"; 9: "a"; a: "9"; b: "8"; c: "f"; d: "e"; e: "d"; f: "c"; };
  4: { 0: "4"; 1: "5"; 2: "6"; 3: "7"; 4: "0"; 5: "1"; 6: "2"; 7: "3"; 8: "c"; 9: "d"; a: "e"; b: "f"; c: "8"; d: "9"; e: "a"; f: "b"; };
  5: { 0: "5"; 1: "4"; 2: "7"; 3: "6"; 4: "1"; 5: "0"; 6: "3"; 7: "2"; 8: "d"; 9: "c"; a: "f"; b: "e"; c: "9"; d: "8"; e: "b"; f: "a"; };
  6: { 0: "6"; 1: "7"; 2: "4"; 3: "5"; 4: "2"; 5: "3"; 6: "0"; 7: "1"; 8: "e"; 9: "f"; a: "c"; b: "d"; c: "a"; d: "b"; e: "8"; f: "9"; };
  7: { 0: "7"; 1: "6"; 2: "5"; 3: "4"; 4: "3"; 5: "2"; 6: "1"; 7: "0"; 8: "f"; 9: "e"; a: "d"; b: "c"; c: "b"; d: "a"; e: "9"; f: "8"; };
  8: { 0: "8"; 1: "9"; 2: "a"; 3: "b"; 4: "c"; 5: "d"; 6: "e"; 7: "f"; 8: "0"; 9: "1"; a: "2"; b: "3"; c: "4"; d: "5"; e: "6"; f: "7"; };
  9: { 0: "9"; 1: "8"; 2: "b"; 3: "a"; 4: "d"; 5: "c"; 6: "f"; 7: "e"; 8: "1"; 9: "0"; a: "3"; b: "2"; c: "5"; d: "4"; e: "7"; f: "6"; };
  a: { 0: "a"; 1: "b"; 2: "8"; 3: "9"; 4: "e"; 5: "f"; 6: "c"; 7: "d"; 8: "2"; 9: "3"; a: "0"; b: "1"; c: "6"; d: "7"; e: "4"; f: "5"; };
  b: { 0: "b"; 1: "a"; 2: "9"; 3: "8"; 4: "f"; 5: "e"; 6: "d"; 7: "c"; 8: "3"; 9: "2"; a: "1"; b: "0"; c: "7"; d: "6"; e: "5"; f: "4"; };
  c: { 0: "c"; 1: "d"; 2: "e"; 3: "f"; 4: "8"; 5: "9"; 6: "a"; 7: "b"; 8: "4"; 9: "5"; a: "6"; b: "7"; c: "0"; d: "1"; e: "2"; f: "3"; };
  d: { 0: "d"; 1: "c"; 2: "f"; 3: "e"; 4: "9"; 5: "8"; 6: "b"; 7: "a"; 8: "5"; 9: "4"; a: "7"; b: "6"; c: "1"; d: "0"; e: "3"; f: "2"; };
  e: { 0: "e"; 1: "f"; 2: "c"; 3: "d"; 4: "a"; 5: "b"; 6: "8"; 7: "9"; 8: "6"; 9: "7"; a: "4"; b: "5"; c: "2"; d: "3"; e: "0"; f: "1"; };
  f: { 0: "f"; 1: "e"; 2: "d"; 3: "c"; 4: "b"; 5: "a"; 6: "9"; 7: "8"; 8: "7"; 9: "6"; a: "5"; b: "4"; c: "3"; d: "2"; e: "1"; f: "0"; };
}

/** `high` moves one bit to the left, and takes the top bit of `low`. `ShiftedLeft[low][high]` is the row of `Xor` for the result. */
export interface ShiftedLeft {
  [digit: string]: { [digit: string]: Xor[string] };
  0: ShiftedLeftWith0; 1: ShiftedLeftWith0; 2: ShiftedLeftWith0; 3: ShiftedLeftWith0; 4: ShiftedLeftWith0; 5: ShiftedLeftWith0; 6: ShiftedLeftWith0; 7: ShiftedLeftWith0; 8: ShiftedLeftWith1; 9: ShiftedLeftWith1; a: ShiftedLeftWith1; b: ShiftedLeftWith1; c: ShiftedLeftWith1; d: ShiftedLeftWith1; e: ShiftedLeftWith1; f: ShiftedLeftWith1;
}

type ShiftedLeftWith0 = {
  0: Xor["0"]; 1: Xor["2"]; 2: Xor["4"]; 3: Xor["6"]; 4: Xor["8"]; 5: Xor["a"]; 6: Xor["c"]; 7: Xor["e"]; 8: Xor["0"]; 9: Xor["2"]; a: Xor["4"]; b: Xor["6"]; c: Xor["8"]; d: Xor["a"]; e: Xor["c"]; f: Xor["e"];
};

type ShiftedLeftWith1 = {
  0: Xor["1"]; 1: Xor["3"]; 2: Xor["5"]; 3: Xor["7"]; 4: Xor["9"]; 5: Xor["b"]; 6: Xor["d"]; 7: Xor["f"]; 8: Xor["1"]; 9: Xor["3"]; a: Xor["5"]; b: Xor["7"]; c: Xor["9"]; d: Xor["b"]; e: Xor["d"]; f: Xor["f"];
};

/** `low` moves one bit to the right, and takes the last bit of `high`. `ShiftedRight[high][low]` is the row of `Xor` for the result. */
export interface ShiftedRight {
  [digit: string]: { [digit: string]: Xor[string] };
  0: ShiftedRightWith0; 1: ShiftedRightWith1; 2: ShiftedRightWith0; 3: ShiftedRightWith1; 4: ShiftedRightWith0; 5: ShiftedRightWith1; 6: ShiftedRightWith0; 7: ShiftedRightWith1; 8: ShiftedRightWith0; 9: ShiftedRightWith1; a: ShiftedRightWith0; b: ShiftedRightWith1; c: ShiftedRightWith0; d: ShiftedRightWith1; e: ShiftedRightWith0; f: ShiftedRightWith1;
}

type ShiftedRightWith0 = {
  0: Xor["0"]; 1: Xor["0"]; 2: Xor["1"]; 3: Xor["1"]; 4: Xor["2"]; 5: Xor["2"]; 6: Xor["3"]; 7: Xor["3"]; 8: Xor["4"]; 9: Xor["4"]; a: Xor["5"]; b: Xor["5"]; c: Xor["6"]; d: Xor["6"]; e: Xor["7"]; f: Xor["7"];
};

type ShiftedRightWith1 = {
  0: Xor["8"]; 1: Xor["8"]; 2: Xor["9"]; 3: Xor["9"]; 4: Xor["a"]; 5: Xor["a"]; 6: Xor["b"]; 7: Xor["b"]; 8: Xor["c"]; 9: Xor["c"]; a: Xor["d"]; b: Xor["d"]; c: Xor["e"]; d: Xor["e"]; e: Xor["f"]; f: Xor["f"];
};

/** A permutation of the hex digits that no xor or shift can undo: `3 ** d % 17 - 1`. */
export interface Shuffle {
  [key: string]: string;
  "0": "0"; "1": "2"; "2": "8"; "3": "9"; "4": "c"; "5": "4"; "6": "e"; "7": "a";
  "8": "f"; "9": "d"; "a": "7"; "b": "6"; "c": "3"; "d": "b"; "e": "1"; "f": "5";
}

/** The four bits of a hex digit. */
export interface BitsOfDigit {
  [key: string]: string;
  "0": "0000"; "1": "0001"; "2": "0010"; "3": "0011";
  "4": "0100"; "5": "0101"; "6": "0110"; "7": "0111";
  "8": "1000"; "9": "1001"; "a": "1010"; "b": "1011";
  "c": "1100"; "d": "1101"; "e": "1110"; "f": "1111";
}

/** The hex digit of four bits. */
export interface DigitOfBits {
  [key: string]: string;
  "0000": "0"; "0001": "1"; "0010": "2"; "0011": "3";
  "0100": "4"; "0101": "5"; "0110": "6"; "0111": "7";
  "1000": "8"; "1001": "9"; "1010": "a"; "1011": "b";
  "1100": "c"; "1101": "d"; "1110": "e"; "1111": "f";
}

/** The code of each printable ASCII character, in hex. */
export interface Ascii {
  [key: string]: string;
  " ": "20"; "!": "21"; "\"": "22"; "#": "23"; "$": "24"; "%": "25"; "&": "26"; "'": "27";
  "(": "28"; ")": "29"; "*": "2a"; "+": "2b"; ",": "2c"; "-": "2d"; ".": "2e"; "/": "2f";
  "0": "30"; "1": "31"; "2": "32"; "3": "33"; "4": "34"; "5": "35"; "6": "36"; "7": "37";
  "8": "38"; "9": "39"; ":": "3a"; ";": "3b"; "<": "3c"; "=": "3d"; ">": "3e"; "?": "3f";
  "@": "40"; "A": "41"; "B": "42"; "C": "43"; "D": "44"; "E": "45"; "F": "46"; "G": "47";
  "H": "48"; "I": "49"; "J": "4a"; "K": "4b"; "L": "4c"; "M": "4d"; "N": "4e"; "O": "4f";
  "P": "50"; "Q": "51"; "R": "52"; "S": "53"; "T": "54"; "U": "55"; "V": "56"; "W": "57";
  "X": "58"; "Y": "59"; "Z": "5a"; "[": "5b"; "\\": "5c"; "]": "5d"; "^": "5e"; "_": "5f";
  "`": "60"; "a": "61"; "b": "62"; "c": "63"; "d": "64"; "e": "65"; "f": "66"; "g": "67";
  "h": "68"; "i": "69"; "j": "6a"; "k": "6b"; "l": "6c"; "m": "6d"; "n": "6e"; "o": "6f";
  "p": "70"; "q": "71"; "r": "72"; "s": "73"; "t": "74"; "u": "75"; "v": "76"; "w": "77";
  "x": "78"; "y": "79"; "z": "7a"; "{": "7b"; "|": "7c"; "}": "7d"; "~": "7e";
}
