/** Something that the reader can put right. Its code picks the words in _locales. */
export class Problem extends Error {
  /**
   * @param {string} code
   * @param {string} [message] the backend's own words, or a detail for ours
   */
  constructor(code, message = "") {
    super(message);
    this.code = code;
  }
}
