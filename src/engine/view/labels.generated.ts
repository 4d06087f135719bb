// Written by scripts/tables.mjs (`npm run tables`). Change that script, not this file.

/** What the game has to say, which comes first in a hover. */
export interface FeedbackLabels {
  "problem": "problem"; "score": "score"; "note": "note"; "hint": "hint";
}

/** How the game stands, above a tall board. */
export interface StatusAbove {
  "status": "status"; "minesLeft": "minesLeft";
}

/** The lines of a level's board: each label, with the line that it stands for. */
export interface FirstLabels {
  "..": "upper"; "  ": "lower"; "01": "1"; "02": "2"; "03": "3"; "04": "4"; "05": "5"; "06": "6";
  "07": "7"; "08": "8"; "09": "9"; "10": "10"; "11": "11"; "12": "12"; "13": "13"; "14": "14";
  "15": "15"; "16": "16";
}

/** The lines of any board: each label, with the line that it stands for. */
export interface Labels {
  "..": "upper"; "  ": "lower"; "01": "1"; "02": "2"; "03": "3"; "04": "4"; "05": "5"; "06": "6";
  "07": "7"; "08": "8"; "09": "9"; "10": "10"; "11": "11"; "12": "12"; "13": "13"; "14": "14";
  "15": "15"; "16": "16"; "17": "17"; "18": "18"; "19": "19"; "20": "20"; "21": "21"; "22": "22";
  "23": "23"; "24": "24"; "25": "25"; "26": "26"; "27": "27"; "28": "28"; "29": "29"; "30": "30";
  "31": "31"; "32": "32"; "33": "33"; "34": "34"; "35": "35"; "36": "36"; "37": "37"; "38": "38";
  "39": "39"; "40": "40"; "41": "41"; "42": "42"; "43": "43"; "44": "44"; "45": "45"; "46": "46";
  "47": "47"; "48": "48"; "49": "49"; "50": "50"; "51": "51"; "52": "52"; "53": "53"; "54": "54";
  "55": "55"; "56": "56"; "57": "57"; "58": "58"; "59": "59"; "60": "60"; "61": "61"; "62": "62";
  "63": "63"; "64": "64"; "65": "65"; "66": "66"; "67": "67"; "68": "68"; "69": "69"; "70": "70";
  "71": "71"; "72": "72"; "73": "73"; "74": "74"; "75": "75"; "76": "76"; "77": "77"; "78": "78";
  "79": "79"; "80": "80"; "81": "81"; "82": "82"; "83": "83"; "84": "84"; "85": "85"; "86": "86";
  "87": "87"; "88": "88"; "89": "89"; "90": "90"; "91": "91"; "92": "92"; "93": "93"; "94": "94";
  "95": "95"; "96": "96"; "97": "97"; "98": "98"; "99": "99"; "100": "100";
}

/** How the game stands, below any other board. */
export interface StatusBelow {
  "status": "status"; "minesLeft": "minesLeft";
}

/** The letters of the header, as they are. */
export interface AsciiLetters {
  " ": " "; "a": "a"; "b": "b"; "c": "c"; "d": "d"; "e": "e"; "f": "f"; "g": "g";
  "h": "h"; "i": "i"; "j": "j"; "k": "k"; "l": "l"; "m": "m"; "n": "n"; "o": "o";
  "p": "p"; "q": "q"; "r": "r"; "s": "s"; "t": "t"; "u": "u"; "v": "v"; "w": "w";
  "x": "x"; "y": "y"; "z": "z";
}

/** Letters as wide as an emoji. Two of them would join into a flag, so a zero-width space follows each. */
export interface EmojiLetters {
  " ": "➖"; "a": "🇦\u200B"; "b": "🇧\u200B"; "c": "🇨\u200B"; "d": "🇩\u200B"; "e": "🇪\u200B";
  "f": "🇫\u200B"; "g": "🇬\u200B"; "h": "🇭\u200B"; "i": "🇮\u200B"; "j": "🇯\u200B"; "k": "🇰\u200B";
  "l": "🇱\u200B"; "m": "🇲\u200B"; "n": "🇳\u200B"; "o": "🇴\u200B"; "p": "🇵\u200B"; "q": "🇶\u200B";
  "r": "🇷\u200B"; "s": "🇸\u200B"; "t": "🇹\u200B"; "u": "🇺\u200B"; "v": "🇻\u200B"; "w": "🇼\u200B";
  "x": "🇽\u200B"; "y": "🇾\u200B"; "z": "🇿\u200B";
}
