// What a teacher takes to a lecture and into notes.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { latex, markdown } from "../www/lab/table.js";
import { useSite } from "./browser.js";

const site = useSite();
const LECTURE = { viewport: { width: 1920, height: 1080 } };
const fontOf = (lab, selector) =>
  lab.element
    .locator(selector)
    .first()
    .evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));

test("text grows with the lab, and Present shows each step whole in large type", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=simplex&v=1", LECTURE);
  assert.equal(Math.round(await fontOf(lab, ".caption")), 21);
  assert.ok((await fontOf(lab, "td")) > 18);
  await lab.click("Options");
  await lab.click("Present");
  await lab.page.waitForFunction(() => document.fullscreenElement);
  assert.match(await lab.link(), /&present=1&/);
  const { steps } = await lab.element.evaluate((element) => element.state);
  for (let step = 1; step <= steps; step++) {
    assert.equal(await lab.text(".position"), `${step} / ${steps}`);
    assert.ok((await fontOf(lab, ".working")) >= 24);
    assert.ok(await lab.element.locator(".telling").evaluate((node) => node.scrollHeight <= node.clientHeight));
    await lab.page.keyboard.press("PageDown");
  }
  await lab.click("Exit presenting");
  await lab.page.waitForFunction(() => !document.fullscreenElement);
  assert.doesNotMatch(await lab.link(), /present/);
});

async function saveSvg(t, size, prepare) {
  const lab = await site.open(t, "convex-lab.html#scene=trap&step=2&axes=1&v=1", size);
  await prepare?.(lab);
  await lab.click("Share");
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.click("Save picture as SVG")]);
  return { name: download.suggestedFilename(), svg: await readFile(await download.path(), "utf8") };
}

test("a saved picture is the same from any window, with or without the editor's handles", async (t) => {
  const { name, svg } = await saveSvg(t, LECTURE);
  const edited = await saveSvg(t, { viewport: { width: 360, height: 640 } }, (lab) => lab.click("Edit shapes"));
  assert.equal(edited.svg, svg);
  assert.equal(name, "convex-lab-trap-lin-canny-step-2.svg");
  assert.doesNotMatch(svg, /stroke-dasharray="12.3 5"/, "the ring that turns a shape");
  const pointsAPixel = ((12 / 2.54) * 72) / Number(/viewBox="0 0 (\d+)/.exec(svg)[1]);
  const sizes = [...svg.matchAll(/font-size="([\d.]+)px"/g)].map((match) => match[1] * pointsAPixel);
  assert.ok(sizes.length > 20 && Math.min(...sizes) >= 8);
  assert.equal(svg.match(/<text[^>]+ stroke-width="3"/g).length, sizes.length / 2);
});

test("the handout has every step with its working, and is alone on the paper", async (t) => {
  const lab = await site.open(t, "#scene=trap&step=2&predict=1&v=1");
  const { page } = lab;
  await page.evaluate("window.prints = 0; window.print = () => prints++; 0");
  await lab.click("Share");
  await lab.click("Print all steps");
  const steps = page.getByRole("dialog", { name: "Handout" }).locator(".printed-step");
  assert.equal(await page.evaluate("prints"), 1);
  assert.equal(await steps.locator("> svg").count(), 5);
  assert.match(await steps.nth(4).textContent(), /Step 5 of 5.*3\.000 apart.*√9 = 3/);
  assert.equal(await steps.first().evaluate((node) => getComputedStyle(node).breakInside), "avoid");
  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  assert.ok(pages >= 3 && pages <= 5, `${pages} pages`);
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await steps.first().waitFor({ state: "detached" });
  assert.equal(await lab.link(), "scene=trap&step=2&predict=1&v=1");
});

test("a run too long for a handout is refused", async (t) => {
  const lab = await site.open(t, "convex-lab.html#a=random:900&b=random:900&play=0&v=1");
  await lab.click("Share");
  await lab.click("Print all steps");
  assert.match(await lab.text(".share [role=status]"), /at most 100 steps, and this run has \d{3}/);
});

test("a printed page shows a still figure in its true proportions", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=trap&step=2&v=1");
  await lab.page.emulateMedia({ media: "print" });
  const square = await lab.element.locator('.printed path[fill-opacity="0.16"]').first().boundingBox();
  assert.ok(square.width > 50 && Math.abs(square.width - square.height) < 1);
  assert.equal(await lab.button("Step").isVisible(), false);
});

test("every preset's table copies as Markdown, and as LaTeX in plain ASCII", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=trap&step=2&v=1");
  const copied = async (format) => {
    await lab.element.locator(`[name=${format}]`).dispatchEvent("click");
    return lab.element.locator(".rescue textarea").inputValue();
  };
  await lab.click("Share");
  assert.equal((await copied("markdown")).split("\n")[3], "| 2 | e3 | v0 | 5.000 | A → e1 |");
  assert.equal((await copied("latex")).split("\n")[4], "2 & e3 & v0 & 5.000 & A $\\to$ e1 \\\\");
  const presets = await lab.element.locator("[name=preset] option").evaluateAll((all) => all.map(({ value }) => value));
  for (const scene of presets) {
    await lab.element.evaluate((element, scene) => element.set({ scene, step: "last" }), scene);
    const table = await copied("latex");
    assert.doesNotMatch(table, /[^\n -~]/, scene);
    assert.doesNotMatch(table, /^\d+[ &]*\\\\$/m, `an empty row in ${scene}`);
  }
});

test("signs that Markdown or LaTeX would act on stay text", () => {
  assert.equal(markdown("#\t|d|\n*a*\t<b>"), "| # | \\|d\\| |\n| --- | --- |\n| \\*a\\* | \\<b\\> |\n");
  assert.match(latex("#\t5%\n\\x{a}\ta_b&c"), /\\# & 5\\% .*\n.*\n\\textbackslash\{\}x\\\{a\\\} & a\\_b\\&c /);
});
