// What the page knows, and every request to the server. The files and their history are the server's.

const POLL_MILLIS = 1000;
const POLL_MILLIS_IN_A_RUN = 250;
const address = () => new URLSearchParams(location.hash.slice(1));

export const state = {
  /** @type {Catalogue} */
  catalogue: { steps: [], formats: {}, types: [], largestUpload: 0 },
  /** @type {View | undefined} */
  view: undefined,
  method: address().get("method") ?? "",
  box: address().get("box") ?? "",
  tab: address().get("tab") ?? "table",
  /** @type {RunStatus | undefined} */
  run: undefined,
  hasDatabase: false,
  isOffline: false,
  /** @type {string[]} */
  messages: [],
  /** @type {import("preact").ComponentChild} */
  dialog: undefined,
};

let redraw = () => {};

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  redraw();
}

/** @param {unknown} failure */
export const reasonOf = (failure) => (failure instanceof Error ? failure.message : String(failure));

/**
 * @param {string} action
 * @param {object | Blob} [command]
 * @returns {Promise<any>}
 */
export async function ask(action, command = {}) {
  const body = command instanceof Blob ? command : JSON.stringify({ method: state.method, ...command });
  const response = await fetch(action, { method: "POST", body });
  if (response.status === 403) throw new Error("This page is of an earlier start. Open the address that Studio has printed.");
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.refusal);
  return answer;
}

export const chosenBox = () => state.view?.boxes.find((box) => box.id === state.box);

/** @param {View} view @param {string} wanted */
function show(view, wanted) {
  const box = view.boxes.find((each) => each.id === wanted) ?? view.boxes.at(wanted === "" && state.view?.method === view.method ? 0 : -1);
  update({ view, method: view.method, box: box?.id ?? "" });
  history.replaceState(null, "", hash());
}

const hash = () => "#" + new URLSearchParams({ method: state.method, box: state.box, tab: state.tab });

/** Requests that read or change the view go one at a time. */
let last = Promise.resolve();

/** @template T @param {() => Promise<T>} work */
export function inTurn(work) {
  const result = last.then(work);
  last = result.then(() => {}, () => {});
  return result;
}

/** What has been typed, and waits for a pause before it is sent. @type {Map<object, () => void>} */
const typed = new Map();

/** @param {object} owner @param {number} millis @param {() => void} send */
export function afterPause(owner, millis, send) {
  const own = () => typed.get(owner) === own && typed.delete(owner) && send();
  typed.set(owner, own);
  setTimeout(own, millis);
}

export const sendTyped = () => [...typed.values()].forEach((send) => send());

/** Changes the files, and throws if that is refused. @param {string} action @param {object} [command] */
export function tryEdit(action, command = {}) {
  sendTyped();
  const method = state.method;
  return inTurn(async () => {
    /** @type {Outcome} */
    const outcome = await ask(action, { method, version: state.view?.version, ...command });
    if (outcome.warnings.length > 0 || action !== "save") state.messages = outcome.warnings;
    show(outcome.view, action === "replace" ? state.box : outcome.box ?? state.box);
  });
}

/** @param {unknown} failure */
export const complain = (failure) => update({ messages: [reasonOf(failure)] });

/** @param {string} action @param {object} [command] */
export const edit = (action, command) => tryEdit(action, command).catch(complain);

/** @param {{method?: string, box?: string, tab?: string}} choice */
export function choose(choice) {
  sendTyped();
  const isOtherMethod = choice.method !== undefined && choice.method !== state.method;
  update(choice);
  if (location.hash !== hash()) history.pushState(null, "", hash());
  if (isOtherMethod) void poll(true);
}

/** @param {boolean} [afresh] */
export function poll(afresh = false) {
  return inTurn(async () => {
    try {
      const method = state.method;
      const { view, run, hasDatabase } = await ask("poll", { version: afresh ? -1 : state.view?.version });
      if (view && method === state.method) show(view, state.box);
      if (state.isOffline || hasDatabase !== state.hasDatabase || JSON.stringify(run) !== JSON.stringify(state.run)) {
        update({ run, hasDatabase, isOffline: false });
      }
    } catch {
      update({ isOffline: true });
    }
  });
}

async function keepPolling() {
  await poll();
  setTimeout(keepPolling, state.run?.isRunning ? POLL_MILLIS_IN_A_RUN : POLL_MILLIS);
}

/** @param {() => void} draw */
export async function start(draw) {
  redraw = draw;
  addEventListener("popstate", () => {
    const was = address();
    update({ method: was.get("method") ?? "", box: was.get("box") ?? "", tab: was.get("tab") ?? "table" });
    void poll(true);
  });
  addEventListener("beforeunload", sendTyped);
  state.catalogue = await ask("catalogue");
  await keepPolling();
}
