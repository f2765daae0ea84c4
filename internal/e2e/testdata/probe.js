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

/** @param {number} answered the number of the last question that this page has answered */
async function answerNext(answered) {
  const number = await (await fetch(`/probe/next/${answered}`)).json();
  if (number === answered) return answered;
  // A module that has failed to load once is never fetched again under that address.
  const question = await import(`/probe/question/${number}?${Math.random()}`);
  const answer = await question.default().then((value) => ({ value }), (error) => ({ error: String(error) }));
  await fetch(`/probe/answer/${number}`, { method: "POST", body: JSON.stringify(answer) });
  return number;
}

/** @param {number} answered */
function keepAnswering(answered) {
  // Requests fail while the page is being left.
  answerNext(answered).then(keepAnswering, () => setTimeout(keepAnswering, 50, answered));
}

keepAnswering(0);
