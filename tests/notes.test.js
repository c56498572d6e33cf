// What a teacher takes to a lecture and into notes.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { markdown } from "../www/lab/table.js";
import { useSite } from "./browser.js";

const site = useSite();
const LECTURE = { viewport: { width: 1920, height: 1080 } };
const fontSizeOf = (lab, selector) =>
  lab.element
    .locator(selector)
    .first()
    .evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));

test("text grows with the lab, and Present shows each step whole in large type", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=simplex&v=1", LECTURE);
  assert.equal(Math.round(await fontSizeOf(lab, ".lab")), 21);
  assert.ok((await fontSizeOf(lab, "td")) > 18);
  await lab.click("Options");
  await lab.click("Present");
  await lab.page.waitForFunction(() => document.fullscreenElement);
  assert.match(await lab.link(), /&present=1&/);
  const { steps } = await lab.element.evaluate((element) => element.state);
  for (let step = 1; step <= steps; step++) {
    assert.equal(await lab.text(".position"), `${step} / ${steps}`);
    assert.ok((await fontSizeOf(lab, ".deciding")) >= 24);
    assert.ok(await lab.element.locator(".telling").evaluate((node) => node.scrollHeight <= node.clientHeight));
    await lab.page.keyboard.press("PageDown");
  }
  await lab.click("Exit presenting");
  await lab.page.waitForFunction(() => !document.fullscreenElement);
  assert.doesNotMatch(await lab.link(), /present/);
});

/** Opens a lab with these page options, lets `prepare` act on it, and saves its picture as SVG. */
async function saveSvg(t, options, prepare, isThemed = false) {
  const lab = await site.open(t, "convex-lab.html#scene=trap&step=2&axes=1&v=1", options);
  await prepare?.(lab);
  await lab.click("Share");
  await lab.field("Save pictures in the screen's colours").setChecked(isThemed);
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.click("Save picture as SVG")]);
  return { name: download.suggestedFilename(), svg: await readFile(await download.path(), "utf8") };
}

test("a saved picture is the same from any window, with or without the editor's handles", async (t) => {
  const { name, svg } = await saveSvg(t, LECTURE);
  const edited = await saveSvg(t, { viewport: { width: 360, height: 640 } }, (lab) => lab.click("Edit shapes"));
  assert.equal(edited.svg, svg);
  assert.equal(name, "convex-lab-trap-lin-canny-step-2.svg");
  assert.doesNotMatch(svg, /stroke-dasharray="12.3 5"/, "the ring that turns a shape");
  const pointsPerPixel = ((12 / 2.54) * 72) / Number(/viewBox="0 0 (\d+)/.exec(svg)[1]);
  const sizes = [...svg.matchAll(/font-size="([\d.]+)px"/g)].map((match) => match[1] * pointsPerPixel);
  assert.ok(sizes.length > 20 && Math.min(...sizes) >= 8);
  assert.equal(svg.match(/<text[^>]+ stroke-width="3"/g).length, sizes.length / 2);
});

test("a saved picture is light on a dark screen, unless the screen's colours are asked for", async (t) => {
  const backdropOf = ({ svg }) => /<rect [^>]*fill="(.*?)"/.exec(svg)[1];
  const dark = await saveSvg(t, { colorScheme: "dark" });
  assert.equal(dark.svg, (await saveSvg(t, { colorScheme: "light" })).svg);
  assert.equal(backdropOf(dark), "#ffffff");
  assert.equal(backdropOf(await saveSvg(t, { colorScheme: "dark" }, undefined, true)), "rgb(16,20,28)");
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
  assert.match(await steps.nth(4).textContent(), /Step 5 of 5.*are the closest features.*√9 = 3/);
  assert.equal(await steps.filter({ has: page.locator(".decided-by + .working section") }).count(), 5);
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

test("the table and the working copy as LaTeX, and the table as Markdown in which signs stay text", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=trap&step=2&v=1");
  await lab.click("Share");
  const copied = async (button) => {
    await lab.click(button);
    return lab.element.locator(".rescue textarea").inputValue();
  };
  assert.match(await copied("Copy table as LaTeX"), /^2 & e3 & v0 & 5\.000 & /m);
  assert.match(await copied("Copy working as LaTeX"), /^\\begin\{flushleft\}.*p\\textsubscript\{[AB]\}/s);
  assert.match(await copied("Copy table as Markdown"), /^\| 2 \| e3 \| v0 \| 5\.000 \| A → e1 \|$/m);
  assert.equal(markdown("#\t|d|\n*a*\t<b>"), "| # | \\|d\\| |\n| --- | --- |\n| \\*a\\* | \\<b\\> |\n");
});
