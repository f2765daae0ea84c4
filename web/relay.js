// Makes the requests of a live match. Its other end is internal/modes/online.

export const relay = {
  /** The one relay that the page's security policy allows, or nothing. */
  address: document.querySelector('meta[name="relay"]')?.getAttribute("content") ?? "",

  /**
   * Begins a request whose answer may go on without end.
   * @param {string} method
   * @param {string} url
   * @param {string} body
   */
  request(method, url, body) {
    const control = new AbortController();
    const response = fetch(url, {
      method,
      body: body || null,
      signal: control.signal,
      cache: "no-store",
      credentials: "omit",
      redirect: "error",
      referrerPolicy: "no-referrer",
    });
    /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
    let reader;
    return {
      status: response.then(({ status }) => status),
      /** @returns {Promise<Uint8Array | undefined>} the next chunk, or nothing at the end */
      async read() {
        reader ??= (await response).body?.getReader();
        return (await reader?.read())?.value;
      },
      abort: () => control.abort(),
    };
  },
};
