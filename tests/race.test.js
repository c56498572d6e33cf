// The lesson's race.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./browser.js";
import { downloadCsv } from "./download-csv.js";

const site = useSite();

test("a race that is cancelled after one size still plots it", async (t) => {
  const { page } = await site.open(t, "#race");
  const race = page.locator(".race");
  // Both clicks are made in the page, as the race could end before a second one arrived from outside.
  await race.getByRole("button", { name: "Run the race" }).evaluate(async (button) => {
    button.click();
    while (!document.querySelector(".race circle")) await new Promise((resolve) => setTimeout(resolve));
    button.click();
  });
  await race.getByText("Cancelled.").waitFor();
  assert.ok((await race.locator("circle").count()) >= 12);
});

test("the race can be cancelled, and when finished shows how work grows", async (t) => {
  const { page } = await site.open(t, "#race");
  const race = page.locator(".race");
  await race.getByRole("button").evaluate((button) => [button.click(), button.click()]);
  await race.getByText("Cancelled.").waitFor();
  await race.getByRole("button", { name: "Run the race" }).click();
  await race.getByText("Finished.").waitFor({ timeout: 120_000 });

  assert.equal(await race.locator("polyline").count(), 12);
  const cells = await race.locator("table.work tbody tr:last-child td").allTextContents();
  const [vertices, , coldWalk, warmWalk, , coldAuto] = cells.map((cell) => Number(cell.replaceAll(",", "")));
  assert.equal(vertices, 16384);
  assert.ok(coldWalk > 50 * warmWalk && warmWalk > coldAuto, cells.join());
  assert.match(await race.locator("table.time tbody tr:last-child td:last-child").textContent(), /^[\d.]+ [nµ]s$/);

  const { name, rows } = await downloadCsv(race);
  assert.equal(name, "race.csv");
  assert.equal(rows.length, 5 * 7 + 4, "brute force retires after four sizes");
  const walks = rows.filter((row) => row.algorithm === "lin-canny" && row.vertices === vertices);
  assert.deepEqual(
    walks.map(({ start, products }) => [start, Math.round(products)]),
    [
      ["cold", coldWalk],
      ["warm", warmWalk],
    ],
  );
  assert.ok(rows.every(({ nanoseconds }) => nanoseconds > 0));
});
