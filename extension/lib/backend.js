/** @import {Extraction, Input, Options, Rewritten, Summary} from "./types.js" */

import { Problem } from "./problem.js";

const HEALTH_MILLISECONDS = 5000;
// The check that ran while the page was read need not be repeated to send it.
const TRUSTED_MILLISECONDS = 500;

/** A client of the local HTTP API. */
export class Backend {
  /** @type {Promise<void> | undefined} */
  #connecting;
  #answered = -Infinity;

  /**
   * @param {string} origin
   * @param {() => Promise<void>} [start] brings up a backend that is not running
   */
  constructor(origin, start) {
    this.origin = origin;
    this.start = start;
  }

  /** Make sure that Gistlight, and not some other program, answers at this port. */
  async connect() {
    if (performance.now() - this.#answered < TRUSTED_MILLISECONDS) return;
    this.#connecting ??= this.#checkHealth()
      .catch(async (problem) => {
        if (problem.code !== "not_running" || !this.start) throw problem;
        await this.start();
        await this.#checkHealth();
      })
      .finally(() => (this.#connecting = undefined));
    return this.#connecting;
  }

  /**
   * @param {Input} input
   * @param {Options} options
   * @returns {Promise<Summary>}
   */
  async summarize(input, options) {
    return (await this.#post("summarize", input, options)).json();
  }

  /**
   * @param {Input} input
   * @returns {Promise<Extraction>}
   */
  async extract(input) {
    return (await this.#post("extract", input, {})).json();
  }

  /** @returns {Promise<{models: string[], default: string | null}>} */
  async models() {
    await this.connect();
    return (await accepted(await this.#fetch("models"))).json();
  }

  /**
   * Sentences as the model writes them. Aborting, or closing the page, stops the model.
   * @param {Input} input
   * @param {Options} options
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Rewritten>}
   */
  async *rewrite(input, options, signal) {
    for await (const line of linesOf(await this.#post("rewrite", input, options, signal))) {
      const record = JSON.parse(line);
      if (record.error) throw new Problem(record.error.code, record.error.message);
      if (record.done) return;
      yield record;
    }
    throw new Problem("cut_off");
  }

  async #checkHealth() {
    const reply = await this.#fetch("health", { signal: AbortSignal.timeout(HEALTH_MILLISECONDS) });
    const health = await reply.json().catch(() => null);
    if (health?.name !== "gistlight") throw new Problem("port_taken", new URL(this.origin).port);
    this.#answered = performance.now();
  }

  /**
   * @param {string} route
   * @param {Input} input
   * @param {Options} options
   * @param {AbortSignal} [signal]
   */
  async #post(route, input, options, signal) {
    await this.connect();
    let type = "application/json";
    let body;
    if (input instanceof Blob) {
      const given = Object.entries(options).filter(([, value]) => (value ?? null) !== null);
      route += `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
      type = input.type === "application/pdf" ? input.type : "application/octet-stream";
      body = input;
    } else {
      body = JSON.stringify({ ...input, ...options });
    }
    const headers = { "Content-Type": type };
    return accepted(await this.#fetch(route, { method: "POST", headers, body, signal }));
  }

  /**
   * @param {string} route
   * @param {RequestInit} [request]
   */
  async #fetch(route, request) {
    /** @type {RequestInit} */
    const guarded = { ...request, redirect: "manual", credentials: "omit", cache: "no-store" };
    try {
      return await fetch(`${this.origin}/v1/${route}`, guarded);
    } catch {
      throw new Problem("not_running");
    }
  }
}

/** @param {Response} reply */
async function accepted(reply) {
  if (reply.ok) return reply;
  const { error } = await reply.json().catch(() => ({}));
  throw new Problem(error?.code ?? "unexpected", error?.message ?? `HTTP ${reply.status}`);
}

/**
 * The lines that are not blank, until the stream ends or breaks.
 * @param {Response} reply
 */
async function* linesOf(reply) {
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return;
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.filter((line) => line.trim());
  }
}
