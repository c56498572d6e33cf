// The step view: a picture, one sentence and the deciding line, with everything else on request.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { labIn, useSite } from "./browser.js";
import { SCRIPT, useHost } from "./embed-host.js";

const site = useSite();
const host = useHost(site);
const [DESKTOP, IFRAME, PHONE] = [
  { width: 1200, height: 720 },
  { width: 700, height: 500 },
  { width: 360, height: 640 },
];
const MAX_NUMBERS = 30;
/** Every preset that a link can name, whether or not it is in the menu. */
const SCENES = readFileSync(new URL("../docs/links.md", import.meta.url), "utf8")
  .match(/(?<=^\| `scene` \|).*/m)[0]
  .match(/(?<=`)[\w-]+(?=`)/g);
const open = (t, fields, viewport = DESKTOP) =>
  site.open(t, `convex-lab.html#${fields}&v=1`, { viewport, reducedMotion: "reduce" });

/** Those of the side panel's sections that can be seen. */
async function visibleSections(lab) {
  const names = ["readouts", "code", "working", "steps"];
  const visible = await Promise.all(names.map((name) => lab.element.locator(`.${name}`).isVisible()));
  return names.filter((_, index) => visible[index]);
}

/** Runs in the page, and defines `inspect()`, which describes the view as it now is. */
function installInspector(element) {
  const root = element.shadowRoot;
  const canvas = root.querySelector("canvas");
  const sections = root.querySelector(".sections");
  const context = canvas.getContext("2d");
  let labels = [];
  context.clearRect = () => {
    labels = [];
  };
  // Nothing here looks at pixels, and painting them would take most of the time.
  for (const method of ["fill", "fillRect", "stroke", "strokeText"]) context[method] = () => {};
  // The ticks of the axes, which alone have this font, are a ruler and not something to read.
  context.fillText = (text) => context.font.startsWith("11px") || labels.push(text);

  window.inspect = () => {
    const faults = [];
    for (const part of root.querySelectorAll(":is(.foot, .details, .remark), :is(.foot, .details, .remark) *")) {
      if (!part.checkVisibility() || part.matches("h2")) continue;
      const name = part.className || part.name || part.localName;
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const overflows = part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth;
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`${name} is cut off`);
      if (overflows && getComputedStyle(part).overflow !== "visible") faults.push(`${name} scrolls`);
      if (part.matches(".tuple") && part.getClientRects().length > 1) faults.push(`${part.textContent} is broken`);
    }
    const texts = [...root.querySelectorAll(".foot, .details, .remark")].filter((part) => part.checkVisibility());
    // biome-ignore lint/performance/useDomNodeTextContent: only the text that can be seen counts
    const text = [...labels, ...texts.map((part) => part.innerText)].join(" ");
    return {
      faults,
      labels,
      // The digits in a name, such as v2 or 3D, are not a number.
      numbers: text.match(/(?<![\w.])\d+(\.\d+)?(e[−+-]?\d+)?(?![\w])/g)?.length ?? 0,
      isTooWide: sections.scrollWidth > sections.clientWidth,
      picture: `${canvas.clientWidth}x${canvas.clientHeight}`,
      fontSize: Number.parseFloat(getComputedStyle(root.querySelector(".caption")).fontSize),
      deciding: root.querySelector(".deciding").textContent,
    };
  };
}

/** Runs in the page. Inspects each step of every scene, or of a long run its two ends. */
async function inspectEveryScene(element, scenes) {
  const root = element.shadowRoot;
  const slider = root.querySelector("[name=step]");
  const views = [];
  const inMenu = [...root.querySelector("[name=preset]").options].map((option) => option.value);
  for (const scene of new Set([...scenes, ...inMenu])) {
    element.set({ scene, step: "last" });
    await new Promise(requestAnimationFrame);
    const { steps } = element.state;
    for (let step = 1; step <= steps; step = step === 16 ? Math.max(17, steps - 3) : step + 1) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      views.push({ scene, step, ...inspect() });
    }
  }
  return views;
}

for (const viewport of [DESKTOP, IFRAME, PHONE]) {
  test(`at ${viewport.width}x${viewport.height}, every scene's steps can be seen at a glance`, async (t) => {
    const lab = await open(t, "scene=trap", viewport);
    await lab.element.evaluate(installInspector);
    const views = await lab.element.evaluate(inspectEveryScene, SCENES);
    assert.ok(views.length > 150 && views.some(({ labels }) => labels.includes("origin")));
    const check = (name, faultOf) =>
      t.test(name, () => {
        const faulty = views.filter(faultOf).map((view) => `scene=${view.scene}&step=${view.step}: ${faultOf(view)}`);
        assert.deepEqual(faulty, []);
      });
    await check("nothing scrolls or is cut off", ({ faults }) => faults.join());
    const firstPicture = (scene) => views.find((view) => view.scene === scene).picture;
    await check("the picture keeps its size", ({ scene, picture }) => picture !== firstPicture(scene) && picture);
    await check("the text stays large", ({ fontSize }) => fontSize < 13 && `${fontSize}px`);
    await check("there is a deciding line", ({ deciding }) => !deciding && "none");
    await check(`there are at most ${MAX_NUMBERS} numbers`, ({ numbers }) => numbers > MAX_NUMBERS && numbers);
  });
}

test("every scene's working fits the width of the panel, with no tuple broken", async (t) => {
  const lab = await open(t, "scene=trap&panel=working");
  await lab.element.evaluate(installInspector);
  const views = await lab.element.evaluate(inspectEveryScene, SCENES);
  const faulty = views.filter(({ isTooWide, faults }) => isTooWide || faults.some((fault) => /broken/.test(fault)));
  assert.deepEqual(
    faulty.map(({ scene, step }) => `scene=${scene}&step=${step}`),
    [],
  );
});

/** Runs in the page. Puts the longest sentence and deciding line that a lesson may have under the picture. */
function showLongestText(element) {
  const sentence =
    "The support point of the Minkowski difference lies beyond the nearest edge, so the polygon grows outwards to take " +
    "that new vertex.";
  const sides = ["(w − q)·d", "= (−10.234, −5.678, 0.912)·(−0.345, 0.678, −0.901)", "≈ −1.1406", "< 0.00001"];
  const root = element.shadowRoot;
  const span = (textContent) =>
    Object.assign(document.createElement("span"), { textContent, className: "equation-side" });
  root.querySelector(".caption").replaceChildren(sentence);
  root.querySelector(".deciding").replaceChildren(...sides.flatMap((side) => [span(side), " "]));
  element.highlight([]);
  return [sentence.length, sides.join(" ").length];
}

test("the longest sentence and line fit the three sizes, and any box when presenting", async (t) => {
  const lab = await open(t, "scene=simplex&step=2");
  await lab.element.evaluate(installInspector);
  const boxes = [
    { width: 1920, height: 1080 },
    { width: 1000, height: 300 },
    { width: 400, height: 300 },
    { width: 800, height: 1200 },
  ];
  for (const present of [false, true]) {
    for (const viewport of [DESKTOP, IFRAME, PHONE, ...(present ? boxes : [])]) {
      await lab.page.setViewportSize(viewport);
      await lab.element.evaluate((element, present) => element.set({ present }), present);
      assert.deepEqual(await lab.element.evaluate(showLongestText), [130, 80]);
      const { faults, fontSize } = await lab.page.evaluate("inspect()");
      const where = JSON.stringify({ present, ...viewport });
      assert.deepEqual(faults, [], where);
      assert.ok(fontSize >= (viewport.height < 500 ? 11 : 13), `${fontSize}px at ${where}`);
      assert.ok((await lab.canvas.boundingBox()).height > 0.35 * viewport.height, where);
    }
  }
});

test("the side panel shows one thing at a time, and the choice stays while stepping", async (t) => {
  const lab = await open(t, "scene=trap");
  const picture = await lab.canvas.boundingBox();
  const readouts = lab.element.locator(".readouts dt").filter({ visible: true });
  assert.deepEqual(await visibleSections(lab), ["readouts", "code"]);
  assert.match((await readouts.allTextContents()).join(), /^(Distance [^,]+,){2}Iterations [^,]+,Iterations [^,]+$/);
  await lab.click("More measurements");
  assert.ok((await readouts.count()) > 4);

  await lab.openTab("Working");
  await lab.click("Step");
  assert.deepEqual(await visibleSections(lab), ["working"]);
  assert.equal(await lab.link(), "scene=trap&step=2&panel=working&v=1");
  assert.deepEqual(await lab.canvas.boundingBox(), picture);
  assert.ok(await lab.element.locator(".givens div").isHidden());
  await lab.element.locator(".givens summary").click();
  assert.match(await lab.element.locator(".givens").innerText(), /\(7, 2\)/);

  await lab.element.getByRole("tab", { name: "Working" }).press("ArrowRight");
  assert.deepEqual(await visibleSections(lab), ["steps"]);
  await lab.page.keyboard.press("ArrowRight");
  assert.equal(await lab.link(), "scene=trap&step=2&v=1");
});

test("a phone folds the panel away, unless the reader or the link asks for it", async (t) => {
  const lab = await open(t, "scene=trap&step=2", PHONE);
  assert.deepEqual(await visibleSections(lab), []);
  await lab.click("Show the working");
  await lab.click("Step");
  assert.deepEqual(await visibleSections(lab), ["working"]);
  await lab.openTab("Algorithm");
  assert.deepEqual(await visibleSections(lab), ["readouts", "code"]);
  await lab.click("Hide the working");
  assert.deepEqual(await visibleSections(lab), []);
  assert.deepEqual(await visibleSections(await open(t, "scene=trap&panel=steps", PHONE)), ["steps"]);
});

test("a hidden part takes its tab with it, and hiding the working hides the deciding line", async (t) => {
  const lab = await open(t, "scene=trap&step=2&panel=working");
  for (const [hide, tabs, sections] of [
    ["code,table", ["Measurements", "Working"], ["working"]],
    ["working", ["Algorithm", "Steps"], ["readouts", "code"]],
    ["caption,readouts", ["Algorithm", "Steps"], ["code"]],
    ["readouts,code,working", ["Steps"], ["steps"]],
    ["readouts,code,table,working", [], []],
  ]) {
    await lab.element.evaluate((element, hide) => element.set({ hide }), hide.split(","));
    assert.deepEqual(await lab.element.getByRole("tab").allTextContents(), tabs, hide);
    assert.deepEqual(await visibleSections(lab), sections, hide);
    const display = await lab.element.locator(".deciding").evaluate((line) => getComputedStyle(line).display);
    assert.equal(display !== "none", tabs.includes("Working"), hide);
  }
  await lab.page.setViewportSize(PHONE);
  await lab.element.evaluate((element) => element.set({ hide: ["caption", "controls"] }));
  await lab.click("Show the details");
  assert.deepEqual(await visibleSections(lab), ["readouts", "code"]);
});

test("a hint opens the working for one question, even when presenting", async (t) => {
  const lab = await open(t, "scene=cold&predict=1&step=2&guess=open", PHONE);
  for (const present of [false, true]) {
    await lab.element.evaluate((element, present) => element.set({ present, step: 1, guess: "open" }), present);
    assert.equal(await lab.text(".deciding"), "");
    await lab.click("Hint");
    await lab.element.locator(".working section").first().waitFor();
    await lab.element.locator(".choices button").first().click();
    assert.deepEqual(await visibleSections(lab), []);
  }
});

test("the working's tables line up their decimal points and mark the winner", async (t) => {
  const lab = await open(t, "scene=epa&step=2&panel=working");
  const table = lab.element.locator(".working table").first();
  assert.ok(await table.locator(".winner").first().isVisible());
  const units = await table.locator("tbody td:nth-last-child(2)").evaluateAll((cells) =>
    cells.map(({ firstChild: text }) => {
      const wholePart = new Range();
      wholePart.setStart(text, 0);
      wholePart.setEnd(text, text.data.split(".")[0].length);
      return wholePart.getBoundingClientRect().right;
    }),
  );
  assert.ok(units.length > 1 && Math.max(...units) - Math.min(...units) < 1, `${units}`);
});

test("a run plays itself at reading pace, and stops at the answer or when the reader steps", async (t) => {
  const page = await site.newPage(t);
  await page.clock.install();
  await page.goto(`${site.url}convex-lab.html#scene=trap&v=1`);
  const lab = labIn(page);
  await lab.button("Play the steps").waitFor();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const pressAndWait = async (name, seconds) => {
    await lab.click(name);
    await page.clock.runFor(seconds * 1000);
    return lab.text(".position");
  };
  assert.equal(await pressAndWait("Play the steps", 2), "1 / 5");
  assert.equal(await pressAndWait("Pause the steps", 30), "1 / 5");
  assert.equal(await pressAndWait("Play the steps", 60), "5 / 5");
  assert.equal(await pressAndWait("Play the steps", 1), "1 / 5");
  assert.equal(await pressAndWait("Step", 30), "2 / 5");
});

test("on a phone, a swipe that starts on a figure's text scrolls the page", async (t) => {
  const figure = `${SCRIPT}<convex-lab setup="scene=epa&step=7&v=1"></convex-lab><p style="height: 300vh">`;
  const page = await host.open(t, figure, { viewport: PHONE, hasTouch: true, isMobile: true });
  const caption = labIn(page).element.locator(".caption");
  await caption.hover();
  const { x, y } = await caption.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 50, y: y + 10 });
  for (let move = 1; move <= 8; move++) await touch("touchMove", { x: x + 50, y: y + 10 - 20 * move });
  await touch("touchEnd");
  await page.waitForFunction(() => scrollY > 50);
});
