// A run of the whole job: its progress, and then its page.
import { h } from "preact";
import { ask, choose, complain, inTurn, sendTyped, state, update } from "./store.js";
import { button } from "./widgets.js";

let runs = 0;

export async function startRun() {
  sendTyped();
  try {
    const run = await inTurn(() => ask("run"));
    runs++;
    update({ run, messages: [] });
    choose({ tab: "run" });
  } catch (failure) {
    complain(failure);
  }
}

/** @param {RunStatus["answer"]["progress"]} progress */
function underWay(progress) {
  return [
    h("progress", { "aria-label": "Input read", ...(progress?.allBytes ? { max: progress.allBytes, value: progress.bytes } : {}) }),
    progress ? `${counted(progress.rows, "row")} read, ${progress.rejected.toLocaleString("en")} bad` : "Starting…",
    button("Cancel", () => ask("cancel").catch(complain)),
  ];
}

/** @param {{view: View}} props */
export function RunPanel({ view }) {
  const run = state.run;
  const { progress, failure, written = 0, rejected = 0, millis = 0, steps } = run?.answer ?? {};
  const isOld = run?.fingerprint !== view.fingerprint;
  return h("div", { class: "panel", role: "tabpanel" },
    h("div", { class: "status", role: "status" },
      run?.isRunning && underWay(progress),
      steps && `${counted(written, "row")} written, ${counted(rejected, "bad row")}, in ${timeInWords(millis * 1e6)}. `,
      steps && h("a", { href: "run.html", target: "_blank" }, "Open its page"),
      steps && isOld && h("span", { class: "caution" }, "The pipeline has changed since.")),
    !run && h("p", { class: "empty" }, "Run takes every row of each source, and writes the result where its box says. Bad rows are left out, and listed here."),
    failure && h("p", { class: "empty bad" }, failure),
    steps && h("iframe", { src: "run.html?" + runs, title: "The run's bad rows and lineage", sandbox: "allow-scripts" }));
}
