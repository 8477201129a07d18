/**
 * The backend's replies, as docs/api.md describes them.
 *
 * @typedef {object} Passage Text that can be found in the page.
 * @property {string} text
 * @property {string} prefix
 * @property {string} suffix
 * @property {string | null} [author]
 * @property {number} [comment]
 * @property {number | null} [page]
 * @property {number} [start]
 * @property {number} [end]
 *
 * @typedef {object} Excerpt
 * @property {string} text
 * @property {string} prefix
 * @property {string} suffix
 * @property {number} comment
 * @property {string | null} author
 * @property {number | null} votes
 * @property {boolean} accepted
 * @property {boolean} by_post_author
 * @property {Excerpt | null} [in_reply_to]
 *
 * @typedef {object} Sentence
 * @property {string} text
 * @property {string} prefix
 * @property {string} suffix
 * @property {number} index
 * @property {number} start
 * @property {number} end
 * @property {string | null} section
 * @property {number | null} page
 * @property {number[]} comments
 * @property {number[]} quoted_by
 * @property {Excerpt[]} excerpts
 *
 * @typedef {{name: string, count: number, sentence: Excerpt}} Theme
 * @typedef {{comment_count: number, sentences: Excerpt[], themes: Theme[]}} Discussion
 *
 * @typedef {object} Summary
 * @property {string | null} title
 * @property {string | null} language
 * @property {string} kind
 * @property {Sentence[]} sentences
 * @property {Sentence[]} ranking
 * @property {Discussion | null} discussion
 * @property {string[]} key_phrases
 * @property {{code: string, message: string}[]} notices
 * @property {number} sentence_count
 * @property {number} word_count
 *
 * @typedef {Pick<Excerpt, "text" | "author" | "votes" | "accepted" | "by_post_author">} Comment
 * @typedef {{text: string, comments: Comment[]}} Extraction
 * @typedef {{text: string, supported: boolean, sources: Passage[]}} Rewritten
 *
 * @typedef {Record<string, string | number | boolean | null | undefined>} Options
 * @typedef {Blob | {html?: string, frames?: string[], url?: string, text?: string}} Input
 */

export {};
