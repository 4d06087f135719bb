import { Failure } from "../failure.js";

/** Reads a binary file from start to end. Numbers are big-endian. To read past the end is a `Failure`. */
export class ByteReader {
  /** The offset of the next byte. */
  at = 0;

  /** `subject` names the file in a message: `the RMV replay`. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly subject: string,
  ) {}

  get remaining(): number {
    return this.bytes.length - this.at;
  }

  take(length: number): Uint8Array {
    if (length > this.remaining) throw new Failure(`${this.subject} is cut off after ${this.bytes.length} bytes`);
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  unsigned(length: number): number {
    return this.take(length).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  signed(length: number): number {
    const [value, range] = [this.unsigned(length), 256 ** length];
    return value < range / 2 ? value : value - range;
  }

  /** Skips texts that each end with a zero byte. */
  skipTexts(count: number): void {
    for (let left = count; left > 0; ) if (this.unsigned(1) === 0) left--;
  }

  damaged(fault: string): Failure {
    return new Failure(`${this.subject} is damaged: ${fault}`);
  }

  /** For the code that was just read. */
  unknownEvent(code: number): Failure {
    return this.damaged(`it has an unknown event, ${code}, near byte ${this.at}`);
  }
}
