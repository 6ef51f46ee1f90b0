// Uses tenon.vsix in code-server, through Chromium. Both must be on the PATH. Screenshots go to target/.
const assert = require("node:assert/strict");
const { execFileSync, spawn } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { chromium } = require("playwright-core");

const MILLIS_TO_WAIT = 90_000;
const root = path.join(__dirname, "..");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "tenon-vscode-"));
const project = path.join(scratch, "shop-project");
let server, browser, page;

async function until(what, holds) {
  for (const end = Date.now() + MILLIS_TO_WAIT; !(await holds()); await sleep(100)) {
    if (Date.now() > end) {
      await shoot(`failure-${what.replaceAll(/\W+/g, "-")}`);
      assert.fail(`never happened: ${what}`);
    }
  }
}

const onPath = (command) => execFileSync("sh", ["-c", `command -v ${command}`], { encoding: "utf8" }).trim();
const shoot = (name) => page?.screenshot({ path: path.join(root, "target", `${name}.png`) });
const saved = (name) => fs.readFileSync(path.join(project, "shop", name), "utf8");
const textOf = async (selector) => (await page.locator(selector).allInnerTexts()).join("\n").replaceAll("\u00a0", " ");
const shows = (selector, text) => until(text, async () => (await textOf(selector)).includes(text));
const errors = (count) => until(`${count} errors`, async () => (await page.locator(".squiggly-error").count()) === count);

async function pick(query, row) {
  await page.keyboard.press("Control+P");
  await page.locator(".quick-input-box input").fill(query);
  await shows(".quick-input-list .focused", row);
  await page.keyboard.press("Enter");
  await page.locator(".quick-input-widget").waitFor({ state: "hidden" });
}

async function open(name) {
  await pick(name, name);
  await shows(".tab.active", name);
}

async function goTo(line, column) {
  await pick(`:${line}:${column}`, String(line));
  await shows(".statusbar", `Ln ${line}, Col`);
}

async function fix(title, picture) {
  // VS Code drops the request when its own, for the light bulb, comes while the answer is awaited.
  await until(title, async () => {
    await page.keyboard.press("Control+.");
    const isShown = (selector) => page.locator(selector).first().isVisible();
    await until("an answer", async () => (await isShown(".action-widget")) || isShown(".monaco-editor-overlaymessage"));
    if ((await textOf(".action-widget")).includes(title)) {
      return true;
    }
    await page.keyboard.press("Escape");
    await page.locator(".monaco-editor-overlaymessage").waitFor({ state: "detached" });
    return false;
  });
  await shoot(picture);
  await page.keyboard.press("Enter");
}

async function rename(name) {
  await page.keyboard.press("F2");
  await page.locator("input.rename-input").fill(name);
  await page.keyboard.press("Enter");
}

before(async () => {
  fs.cpSync(path.join(root, "../../tests/editors/shop"), path.join(project, "shop"), { recursive: true });
  fs.writeFileSync(path.join(project, "pom.xml"), "<project/>");
  fs.writeFileSync(path.join(project, "mvnw"), "#!/bin/sh\ntouch ran\n", { mode: 0o755 });
  const settings = {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": true,
    "editor.minimap.enabled": false,
    "files.autoSaveDelay": 100,
    "security.workspace.trust.startupPrompt": "never",
    "security.workspace.trust.banner": "never",
  };
  fs.mkdirSync(path.join(scratch, "data/User"), { recursive: true });
  fs.writeFileSync(path.join(scratch, "data/User/settings.json"), JSON.stringify(settings));
  fs.cpSync(path.join(__dirname, "java-server"), path.join(scratch, "extensions/test.java-server-1.0.0"), {
    recursive: true,
  });

  const options = ["config", "user-data-dir", "extensions-dir"].map(
    (option, i) => `--${option}=${path.join(scratch, ["config.yaml", "data", "extensions"][i])}`,
  );
  // It needs the Node that lies beside it. With no gallery, it asks no other host for anything.
  const PATH = path.dirname(onPath("code-server")) + path.delimiter + process.env.PATH;
  const env = { ...process.env, PATH, EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: scratch };
  execFileSync("code-server", [...options, "--install-extension", path.join(root, "tenon.vsix")], { env });
  const quiet = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
  server = spawn("code-server", [...options, ...quiet], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  let log = "";
  server.stdout.on("data", (more) => (log += more));
  const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(log)?.[0];
  await until("the server's address", address);

  browser = await chromium.launch({ executablePath: onPath("chromium") });
  page = await browser.newPage({ viewport: { width: 1200, height: 640 } });
  page.setDefaultTimeout(MILLIS_TO_WAIT);
  await page.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
  await page.goto(`${address()}/?folder=${project}`);
  await shows(".explorer-folders-view", "pom.xml");
  await open("Sales.java");
});

after(async () => {
  await browser?.close();
  if (server) {
    process.kill(-server.pid, "SIGKILL");
  }
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

test("errors are marked and mended, and the result record is written", async () => {
  await errors(2);
  await goTo(9, 56);
  await fix("Write `units`", "quick-fix");
  await errors(1);
  await goTo(13, 10);
  await fix("Write the result record for these steps", "result-record");
  await errors(0);
  await until("the record", () => saved("Total.java").includes("record Total(String city, BigDecimal revenue)"));
});

test("a keyword, a field and a comment have colours of their own", async () => {
  const colourOf = (word) =>
    page
      .locator(".view-line span span", { hasText: word })
      .last()
      .evaluate((span) => span.ownerDocument.defaultView.getComputedStyle(span).color);
  const colours = await Promise.all([/^desc$/, /^revenue$/, /best/, /^==$|\*/].map(colourOf));
  assert.equal(new Set(colours).size, colours.length);
});

test("a keyword shows the fields after its step", async () => {
  await goTo(10, 9);
  await pick(">Show or Focus Hover", "Hover");
  await shows(".monaco-hover", "revenue: BigDecimal");
  await shoot("hover");
  await page.keyboard.press("Escape");
});

test("fields are offered as one types", async () => {
  await goTo(11, 99);
  await page.keyboard.press("Enter");
  await page.keyboard.type("filter rev", { delay: 60 });
  await shows(".suggest-widget .focused", "BigDecimal");
  await shoot("completion");
  await page.keyboard.press("Tab");
  await page.keyboard.type(" > 0 ");
  await until("the step", () => saved("Sales.java").includes("filter revenue > 0"));
});

test("a component is renamed by Tenon, and all else by the Java server", async () => {
  await pick(">Start the Java server", "Start the Java server");
  await shows(".statusbar", "Java is ready");
  await goTo(10, 42);
  await page.keyboard.press("F12");
  await shows(".tab.active", "Sale.java");
  await goTo(6, 60);
  await rename("cost");
  await until("the steps", () => saved("Sales.java").includes("sum(cost * units)"));
  await until("the Java", () => saved("Sale.java").includes("return cost.signum()"));

  await goTo(7, 13);
  await rename("isGift");
  await until("the method", () => saved("Sale.java").includes("isGiftByJava"));
});

test("the build tool runs only once the workspace is trusted", async () => {
  const ran = () => fs.existsSync(path.join(project, "ran"));
  assert.equal(ran(), false);
  await pick(">Manage Workspace Trust", "Workspace Trust");
  await page.getByRole("button", { name: /^Trust( |$)/ }).first().click();
  await until("Maven", ran);
});
