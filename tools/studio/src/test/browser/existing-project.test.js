// A descriptor that someone wrote by hand, and goes on editing elsewhere.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Studio } from "./studio.js";

const SALES = `package shop;

import dev.tenon.Rows;
import dev.tenon.annotations.*;

@Transforms
interface Sales {
\trecord Sale(String city, int units) {}

\t@DeriveResult
\t@Steps("""
\t\t// small ones are noise
\t\tfilter units >= $least
\t\tlet best = {
\t\t  aggregate { most = max(units) }
\t\t}
\t\tadd share = 100 * units / $best.most  // of the best
\t\t""")
\tRows<Share> shares(Rows<Sale> sales, int least);
}
`.replaceAll("\n", "\r\n");
const NAME = "shop/Sales.java";
const studio = new Studio();
let page;

before(async () => {
  studio.write(NAME, SALES);
  studio.write("sales.csv", "city,units\nOslo,1\nLima,5\nRome,10\n");
  page = await studio.start();
});
after(() => studio.stop());

test("it asks what feeds each parameter", async () => {
  await studio.shows(".empty", "Say which file or query feeds sales");
  await studio.box("has no file yet").click();
  await studio.press("Choose a file…");
  await studio.shoot("chooser");
  await studio.press("sales.csv");
  await studio.box("has no value yet").click();
  await page.getByLabel("Value (whole number)").fill("2");
  await page.keyboard.press("Enter");
  await studio.box("add share").click();
  await studio.column(1, "Lima", "Rome");
  await studio.box("aggregate").click();
  await studio.column(1, "10");
  await studio.shoot("branch");
});

test("a broken step leaves the rows before it", async () => {
  await studio.box("add share").click();
  await studio.type("Value", "units *");
  await studio.shows(".box.has-error", "add share");
  await studio.box("filter").click();
  await studio.column(1, "Lima", "Rome");
  await page.keyboard.press("Control+Z");
  await studio.shows(".box.step", "add share = 100 * units / $best.most");
});

test("saving changes only the line that was edited", async () => {
  await studio.type("Condition", "units > $least ");
  await studio.shows(".box.step", "filter units > $least");
  await studio.save();

  assert.equal(studio.read(NAME), SALES.replace(">=", ">"));
});

test("a change on disk is taken up, and a conflict loses neither side", async () => {
  studio.write(NAME, SALES.replace(">=", "<"));
  await studio.column(1, "Oslo");

  await studio.type("Condition", "units == 5 ");
  await studio.column(1, "Lima");
  studio.write(NAME, SALES.replace(">= $least", "== 10"));
  await studio.shows("dialog mark", "filter units == 10");
  await studio.shoot("conflict");
  await studio.press("Keep mine");
  await studio.column(1, "Lima");
  await studio.press("Undo");
  await studio.column(1, "Rome");
});

test("Back gives the box that was chosen before", async () => {
  await studio.box("aggregate").click();
  await page.goBack();
  await studio.shows(".box[aria-pressed=true]", "filter");
});
