export const WORDS: string[] = [
  "jimmy",
  "rapid",
  "qqqqq",
  "laser",
  "daisy",
  "okapi"
];
