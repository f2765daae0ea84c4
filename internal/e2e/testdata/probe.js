// Answers the tests' questions about the page. Its other end is probe_test.go.

window.faults = [];
addEventListener("error", (event) => window.faults.push(event.message));
addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => window.faults.push(`${event.violatedDirective}: ${event.blockedURI}`));

window.pointer = { at: { x: -1, y: -1 }, origin: { x: 0, y: 0 } };
addEventListener("pointermove", ({ clientX, clientY, screenX, screenY }) => {
  window.pointer = { at: { x: clientX, y: clientY }, origin: { x: screenX - clientX, y: screenY - clientY } };
});
addEventListener("pointerup", () => (window.clickAwaited = false));

/**
 * Gives up on a request that is never settled, so that the page does not fall silent for good.
 * @template T
 * @param {Promise<T>} request
 * @returns {Promise<T>}
 */
function inTime(request) {
  return Promise.race([request, new Promise((_, fail) => setTimeout(fail, 10_000))]);
}

/** @param {number} answered the number of the last question that this page has answered */
async function answerNext(answered) {
  const number = await inTime(fetch(`/probe/next/${answered}`).then((response) => response.json()));
  if (number === answered) return answered;
  // A module that has failed to load once is never fetched again under that address.
  const question = await inTime(import(`/probe/question/${number}?${Math.random()}`));
  const answer = await question.default().then((value) => ({ value }), (error) => ({ error: String(error) }));
  await inTime(fetch(`/probe/answer/${number}`, { method: "POST", body: JSON.stringify(answer) }));
  return number;
}

/** @param {number} answered */
function keepAnswering(answered) {
  // Requests fail while the page is being left.
  answerNext(answered).then(keepAnswering, () => setTimeout(keepAnswering, 50, answered));
}

keepAnswering(0);
