// Keeps the rules of a project round the course off its unfinished exercises. ESLint 9 reads no nested file such as
// this one, so the files that break its usual rules also end in a comment.
export default [{}];
