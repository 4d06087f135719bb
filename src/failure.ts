/** A fault that the user can mend. Its message is all there is to say, so it is printed with no stack trace. */
export class Failure extends Error {}
