// Starts tenon.jar's Studio on a new folder, with Chromium on its page. Screenshots go to target/screens.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const MILLIS_TO_WAIT = Number(process.env.TENON_MILLIS_TO_WAIT ?? 90_000);
const MILLIS_BEFORE_A_CHOICE = 150;
export const repository = new URL("../../../../..", import.meta.url).pathname;

export class Studio {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "tenon-studio-"));
  pageErrors = [];

  write(name, text) {
    fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
    fs.writeFileSync(path.join(this.folder, name), text);
  }

  read(name) {
    return fs.readFileSync(path.join(this.folder, name), "utf8");
  }

  async start() {
    const jar = path.join(repository, "tools/cli/target/tenon.jar");
    this.server = spawn("java", ["-jar", jar, "studio", this.folder, "--no-browser"], { stdio: ["ignore", "pipe", "inherit"] });
    let printed = "";
    this.server.stdout.on("data", (more) => (printed += more));
    await this.until("the address", () => /http:\S+\n/.test(printed));
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    this.browser = await chromium.launch({ executablePath });
    this.page = await this.browser.newPage({ viewport: { width: 1280, height: 800 } });
    this.page.setDefaultTimeout(MILLIS_TO_WAIT);
    this.page.on("pageerror", (error) => this.pageErrors.push(error.stack));
    await this.page.goto(/http:\S+/.exec(printed)[0]);
    return this.page;
  }

  async stop() {
    await this.browser?.close();
    this.server?.kill();
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    assert.deepEqual(this.pageErrors, []);
  }

  async until(what, holds, seen = () => "") {
    for (const end = Date.now() + MILLIS_TO_WAIT; !(await holds()); await sleep(25)) {
      if (Date.now() > end) {
        await this.shoot("failure-" + what.replaceAll(/\W+/g, "-").slice(0, 40));
        assert.fail(`never happened: ${what}; there is ${JSON.stringify(await seen())} ${this.pageErrors}`);
      }
    }
  }

  shoot(name) {
    return this.page?.screenshot({ path: path.join(repository, "tools/studio/target/screens", name + ".png") });
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  shows(selector, text) {
    return this.until(text, async () => (await this.texts(selector)).join("\n").includes(text), () => this.texts(selector));
  }

  hasAll(selector, expected) {
    const isSo = async () => JSON.stringify(await this.texts(selector)) === JSON.stringify(expected);
    return this.until(expected.join(" "), isSo, () => this.texts(selector));
  }

  steps(...expected) {
    return this.hasAll(".box.step .text", expected);
  }

  /** Waits for the values of the table's column at an index from 1. */
  column(index, ...expected) {
    return this.hasAll(`[aria-busy=false] tr[data-row] td:nth-of-type(${index})`, expected);
  }

  box(text) {
    return this.page.locator(".box", { hasText: text }).first();
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async menu(column, ...items) {
    await this.page.locator("[aria-busy=false] th button", { hasText: column }).first().click();
    for (const name of items) await this.page.getByRole("menuitem", { name }).click();
  }

  async addStep(keyword) {
    await this.page.getByLabel("Search the palette").fill(keyword);
    await this.page.keyboard.press("Enter");
    await this.until(keyword, async () => (await this.texts(".box[aria-pressed=true] .text"))[0]?.startsWith(keyword));
  }

  async type(label, text) {
    await this.page.getByRole("textbox", { name: label, exact: true }).click();
    await this.page.keyboard.press("Control+A");
    await this.page.keyboard.type(text, { delay: 15 });
  }

  /** CodeMirror takes no choice from a list that has only just opened. */
  async offers(word) {
    await this.shows(".cm-tooltip-autocomplete [aria-selected]", word);
    await sleep(MILLIS_BEFORE_A_CHOICE);
  }

  async save() {
    await this.page.keyboard.press("Control+S");
    await this.shows("#save", "Saved");
  }
}
