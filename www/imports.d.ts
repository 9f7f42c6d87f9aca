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

/** The notices that go with every copy of the scripts. */
declare module 'build:licences' {
  const notices: string;
  export default notices;
}
