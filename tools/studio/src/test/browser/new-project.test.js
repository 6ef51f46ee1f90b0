// From an empty folder to a project that plain Maven builds and runs.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { Studio } from "./studio.js";

const SALES = `City;Day;Unit price;Units;Shop id;Note
Oslo;2025-01-03;12,50;2;1;
Lima;2025-01-04;3,20;10;2;<img src=x onerror=alert(1)>
Oslo;2025-02-11;7,00;1;1;"it's ""good"""
Rome;2025-03-01;9,99;many;2;
Lima;2025-03-15;1,10;4;1;
`;
const SHOPS = "id,manager\n1,Ada\n2,Grace\n";
const file = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const studio = new Studio();
let page;

before(async () => (page = await studio.start()));
after(() => studio.stop());

test("a file becomes a record, whose names and types can be mended", async () => {
  await studio.shows(".welcome", "Start with a file");
  await studio.shoot("welcome");
  await page.getByLabel("Upload a file").setInputFiles(file("sales.csv", SALES));
  await studio.column(3, "12.50", "3.20", "7.00", "9.99", "1.10");
  await studio.column(6, "–", "<img src=x onerror=alert(1)>", 'it\'s "good"', "–", "–");

  await page.getByLabel("Type of units").selectOption("int");
  await studio.shows(".bad-cell", "many");
  await studio.shows(".reason", "line 5");
  await page.getByLabel("Name of unitPrice").fill("price");
  await page.keyboard.press("Enter");
  await studio.shows("[aria-busy=false] thead", "price");
  await studio.column(3, "12.50", "3.20", "7.00", "1.10");
  await studio.shoot("source");
});

test("a cell's text stays text in a step, which can be undone", async () => {
  await page.locator("tr[data-row] td", { hasText: "good" }).click();
  await page.getByRole("menuitem", { name: "Keep the rows" }).click();
  await studio.column(3, "7.00");
  await page.keyboard.press("Control+Z");
  await studio.steps();
});

test("a form offers what fits, and shows a mistake with its mend", async () => {
  await studio.box("Source").click();
  await studio.addStep("add");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("amount");
  await studio.type("Value", "price * uni");
  await studio.offers("units");
  await studio.shoot("completion");
  await page.keyboard.type("t ");
  await studio.shows(".box.has-error", "there is no field `unit`");
  await studio.shoot("error");
  await studio.press("Write `units`");
  await studio.steps("add amount = price * units");
  await studio.column(7, "25.00", "32.00", "7.00", "4.40");
  await studio.hasAll("th.added b", ["amount"]);
});

test("a second source is connected by dragging", async () => {
  await page.locator(".items button", { hasText: /^File/ }).dragTo(studio.box("amount"));
  await page.getByLabel("Upload a file").setInputFiles(file("shops.csv", SHOPS));
  await studio.box("shops.csv").dragTo(studio.box("amount"));
  await page.getByRole("menuitem", { name: "Look up" }).click();
  await studio.steps("add amount = price * units", "bring manager from shops on shopId == id");
  await studio.column(8, "Ada", "Grace", "Ada", "Ada");
});

test("a source says what it guessed, is inferred again, and is deleted", async () => {
  await page.locator(".items button", { hasText: /^File/ }).click();
  await page.getByLabel("Upload a file").setInputFiles(file("staff.csv", "name,,pay\nAda Byron,x,1\nGrace Hopper,y,none yet\n"));
  await studio.shows(".notices", "Column 2 has no name");
  await page.getByLabel("Add an option").selectOption("missing");
  await page.getByRole("textbox", { name: "missing" }).fill("none yet");
  await page.keyboard.press("Enter");
  await studio.column(2, "1");
  await studio.press("Infer the record again");
  await studio.column(2, "1", "–");
  await studio.shows("[aria-busy=false] thead", "whole number");

  await studio.box("staff.csv").click();
  await page.keyboard.press("Delete");
  await studio.hasAll(".box.source .text", ["sales  data/sales.csv", "shops  data/shops.csv"]);
  await studio.box("bring").click();
  await studio.column(8, "Ada", "Grace", "Ada", "Ada");
});

test("a text is split into as many columns as it has parts", async () => {
  await studio.menu("manager", "Split");
  await page.getByRole("menuitem", { name: "Into columns" }).click();
  await page.getByLabel("Separator").fill("a");
  await page.keyboard.press("Enter");
  await studio.column(10, "", "ce", "", "");
  await studio.hasAll("th.added b", ["managerPart1", "managerPart2"]);
  await studio.press("Undo");
  await studio.box("bring").click();
  await studio.shows("[aria-busy=false] th.added", "manager");
});

test("a column's menu adds steps, and their forms change them", async () => {
  await page.locator("[aria-busy=false] th button", { hasText: "manager" }).click();
  await studio.shoot("menu");
  await page.keyboard.press("Escape");
  await studio.menu("manager", "Group and count");
  await studio.column(2, "3", "1");
  await page.getByRole("checkbox", { name: "city" }).check();
  await studio.type("Totals", "total = sum(amount) ");
  await studio.column(3, "32.00", "32.00", "4.40");
  await studio.menu("total", "Sort ascending");
  await studio.column(2, "Lima", "Oslo", "Lima");
});

test("steps are moved and deleted by mouse and by key", async () => {
  await page.getByLabel("Search the palette").fill("take");
  await page.locator(".items button", { hasText: "Take the first" }).dragTo(studio.box("data/sales.csv"));
  await studio.shows(".box.step >> nth=0", "take 100");
  await studio.box("take 100").dragTo(studio.box("sort by"));
  await studio.shows(".box.step >> nth=4", "take 100");
  await studio.box("take 100").click();
  await page.keyboard.press("Alt+ArrowUp");
  await studio.shows(".box.step[aria-pressed=true]:focus", "take 100");
  await studio.shows(".box.step >> nth=3", "take 100");
  await page.keyboard.press("Delete");
  await studio.steps(
    "add amount = price * units",
    "bring manager from shops on shopId == id",
    "aggregate by manager, city { total = sum(amount) }",
    "sort by total");
});

test("the text follows, and leads, and survives a reload", async () => {
  await page.getByRole("tab", { name: "Java" }).click();
  await page.locator(".file-editor .cm-line", { hasText: "sort by total" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type(" des", { delay: 40 });
  await studio.offers("desc");
  await studio.shows(".cm-lintRange-error", "des");
  await studio.shoot("text");
  await page.keyboard.press("Tab");
  await studio.shows(".box.step >> nth=3", "sort by total desc");
  await page.reload();
  await studio.shows(".file-editor", "sort by total desc");
  assert.equal(fs.existsSync(path.join(studio.folder, "pom.xml")), false);
});

const TOTALS = "manager,city,total\nAda,Oslo,32.00\nGrace,Lima,32.00\nAda,Lima,4.40\n";

test("a run writes the file, and gives counts, bad rows and lineage", async () => {
  await studio.box("Result").click();
  await studio.press("Write the result record for these steps");
  await studio.save();
  await page.locator("#start-run").click();
  await studio.shows(".status", "3 rows written, 1 bad row");
  assert.equal(studio.read("out/sales.csv").replaceAll("\r", ""), TOTALS);
  await studio.shows(".box.step >> nth=2", "4 → 3 rows");
  const report = page.frameLocator("iframe");
  await report.getByText("many").first().waitFor();
  await studio.shoot("run");
  await report.getByRole("button", { name: "total", exact: true }).click();
  await report.locator(".sources", { hasText: "sales.price" }).waitFor();
});

test("it fits a dark screen and a narrow one", async () => {
  await page.getByRole("tab", { name: "Table" }).click();
  await studio.box("bring").click();
  await studio.column(8, "Ada", "Grace", "Ada", "Ada");
  await page.emulateMedia({ colorScheme: "dark" });
  await studio.shoot("dark");
  await page.setViewportSize({ width: 390, height: 800 });
  await studio.shoot("narrow");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("plain Maven builds and runs the saved project", () => {
  fs.rmSync(path.join(studio.folder, "out"), { recursive: true });
  fs.rmSync(path.join(studio.folder, "tenon-studio.json"));

  const maven = spawnSync("mvn", ["--quiet", "--batch-mode", "compile", "exec:java"], { cwd: studio.folder, encoding: "utf8" });

  assert.equal(maven.status, 0, maven.stdout);
  assert.match(maven.stderr, /"many" in column "Units"/);
  assert.equal(studio.read("out/sales.csv").replaceAll("\r", ""), TOTALS);
});

test("the Maven goal opens Studio on that project", async () => {
  const maven = spawn("mvn", ["--quiet", "--batch-mode", "tenon:studio", "-Dtenon.noBrowser"], { cwd: studio.folder, detached: true });
  try {
    let printed = "";
    maven.stdout.on("data", (more) => (printed += more));
    await studio.until("the goal's address", () => /http:\S+\n/.test(printed), () => printed);
    await page.goto(/http:\S+/.exec(printed)[0]);
    await studio.shows(".box.step", "sort by total desc");
  } finally {
    process.kill(-maven.pid);
  }
});
