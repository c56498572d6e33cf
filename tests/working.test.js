// A step's working, its terms, and the questions, in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./browser.js";

const site = useSite();
const open = (t, fields, options) => site.open(t, `convex-lab.html#${fields}&v=1`, options);
const HOMEWORK = "alg=gjk-intersection&a=4,11;9,9;4,5&b=5,7;12,7;10,2;7,3&step=1";

/** Records the texts of the canvas's latest painting. */
async function spyOnLabels(lab) {
  await lab.canvas.evaluate((canvas) => {
    const context = canvas.getContext("2d");
    context.clearRect = () => {
      window.labels = [];
    };
    context.fillText = (text, x, y) => window.labels.push({ text, x, y });
    dispatchEvent(new Event("resize"));
  });
  await lab.page.waitForFunction(() => window.labels);
  return () => lab.page.evaluate(() => labels);
}

test("a typed first direction gives the textbook's table, which copies with its coordinates", async (t) => {
  const lab = await open(t, `${HOMEWORK}&dir=0,1`, { permissions: ["clipboard-read", "clipboard-write"] });
  await lab.field("d, the first direction").fill("(1, 0)");
  await lab.page.keyboard.press("Enter");
  await lab.click("To the end");
  assert.match(await lab.link(), /dir=1,0/);
  await lab.openTab("Steps");
  await lab.click("Copy table");
  await lab.element.getByText("Copied.").waitFor();
  const rows = (await lab.page.evaluate(() => navigator.clipboard.readText()))
    .split("\n")
    .map((row) => row.split("\t"));
  assert.deepEqual(rows.map((row) => row[4]).filter(Boolean), ["w", "w1 = (4, 2)", "w2 = (−8, −2)", "w3 = (−1, −2)"]);
  assert.deepEqual(rows[3].slice(1, 6), ["(−4, −2)", "(4, 5)", "(12, 7)", "w2 = (−8, −2)", "36"]);
});

test("pointing at a term lights it in the picture until the pointer leaves", async (t) => {
  const lab = await open(t, "scene=simplex&step=4&panel=working");
  const pictures = [await lab.canvas.screenshot()];
  for (const term of ["A.v2", "B.p", "W.w3", "W.d"]) {
    await lab.element.locator(`.working [data-term="${term}"]`).first().hover();
    const picture = await lab.canvas.screenshot();
    assert.ok(!pictures.some((earlier) => earlier.equals(picture)), term);
    pictures.push(picture);
  }
  await lab.button("Step").hover();
  assert.ok(pictures[0].equals(await lab.canvas.screenshot()));
});

test("a question takes the focus, offers its working as a hint, and is scored", async (t) => {
  const lab = await open(t, "scene=cold&predict=1&step=6");
  await lab.click("Step");
  assert.equal(await lab.element.locator(".choices button:first-child:focus").count(), 1);
  assert.doesNotMatch(await lab.text(".working"), /Boundary with e5/);
  await lab.click("Hint");
  await lab.element.getByText(/Boundary with e5/).waitFor();
  assert.doesNotMatch(await lab.text(".working"), /move to/);
  await lab.click("To e5");
  assert.match(await lab.text(".caption"), /^Right too, but the algorithm takes/);
  assert.equal(await lab.text(".score"), "Score: 1 of 1.");
  assert.equal(await lab.text(".steps tbody tr:last-child td:last-child"), "✓");
});

test("A − B has its own zoom, holds its axes in a drag, and magnifies a late step", async (t) => {
  const lab = await open(t, "scene=momentum&predict=1&step=6&guess=open&axes=1");
  const labels = await spyOnLabels(lab);
  const inset = (await labels()).slice((await labels()).findIndex(({ text }) => text.startsWith("×")));
  const [first, second] = ["w₃", "w₄"].map((name) => inset.find(({ text }) => text === name));
  assert.ok(Math.hypot(first.x - second.x, first.y - second.y) > 30);

  const box = await lab.canvas.boundingBox();
  const isUnderSecondPane = ({ x, y }) => x > box.width / 2 && y > box.height - 30;
  const ticks = async () => (await labels()).filter((label) => /^-[12]$/.test(label.text) && isUnderSecondPane(label));
  const before = await ticks();
  assert.equal(before.length, 2);
  await lab.page.mouse.move(box.x + 0.36 * box.width, box.y + 0.5 * box.height);
  await lab.page.mouse.down();
  await lab.page.mouse.move(box.x + 0.45 * box.width, box.y + 0.3 * box.height, { steps: 3 });
  assert.match(await lab.link(), /pb=/);
  assert.deepEqual(await ticks(), before);
  await lab.page.mouse.up();

  await lab.click("Zoom in on A − B");
  assert.match(await lab.link(), /view2=/);
  assert.doesNotMatch(await lab.link(), /view=/);
});

test("in motion the canvas and the text give the same distance", async (t) => {
  const lab = await open(t, "speed=4");
  await spyOnLabels(lab);
  const frames = await lab.element.evaluate(async (host) => {
    const seen = [];
    while (seen.length < 20) {
      await new Promise(requestAnimationFrame);
      seen.push([labels.find(({ text }) => /\d\.\d/.test(text)).text, host.shadowRoot.querySelector("dd").textContent]);
    }
    return seen;
  });
  assert.ok(new Set(frames.flat()).size > 5);
  for (const [painted, written] of frames) assert.equal(painted, written);
});

test("a phone shows the picture, the sentence and the working together", async (t) => {
  const lab = await open(t, "scene=trap&step=2&panel=working", { viewport: { width: 360, height: 640 } });
  let above = 0;
  for (const part of ["canvas", ".caption", ".working p"]) {
    const { y, height } = await lab.element.locator(part).first().boundingBox();
    assert.ok(y >= above && y + height <= 640, part);
    above = y + height;
  }
});

test("no figure of the lesson names a control that it hides", async (t) => {
  const { page } = await site.open(t, "");
  for (const fold of await page.locator(".further > details > summary").all()) await fold.click();
  const figures = await page.locator("figure:has(convex-lab)").all();
  assert.ok(figures.length > 15);
  for (const figure of figures) {
    const texts = await figure.locator("figcaption, .hint, .caption").allTextContents();
    for (const [name] of texts.join(" ").matchAll(/(?<=[Pp]ress |under )[A-Z]\w+|\bReset\b/g)) {
      assert.ok(await figure.getByRole("button", { name }).first().isVisible(), `${name} in ${texts}`);
    }
    assert.doesNotMatch(texts.join(" "), /Switch to|beside the algorithm/);
  }
});
