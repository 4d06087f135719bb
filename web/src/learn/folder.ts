/** Where the course lies, for the editor and the compiler. A file's path there is also its key in the browser's storage. */
export const FOLDER = "/lessons/";
