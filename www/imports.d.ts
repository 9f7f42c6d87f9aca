/** A file's text. */
declare module '*?raw' {
  const text: string;
  export default text;
}

/** A module with all that it imports, as the text of a classic script. */
declare module '*?bundle' {
  const script: string;
  export default script;
}
