// Links, the address bar and the Share dialog.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { labIn, useSite } from "./browser.js";
import { useHost } from "./embed-host.js";

const site = useSite();
const host = useHost(site);
const LABELS = [
  "Distance (Lin-Canny)",
  /Iterations \((warm start|this cold run)/,
  "Iterations (cold restart)",
  "Features",
];
const snippet = (lab, name) => lab.element.locator(`textarea[name=${name}]`).inputValue();

test("the address follows the lab, and reopens the same picture and numbers", async (t) => {
  const lab = await site.open(t, "#scene=many&t=200&v=1");
  await lab.click("Reset walk (cold start)");
  await lab.click("Step by step");
  await lab.click("Step");
  await lab.page.waitForURL(/step=2/);
  const reopened = await site.open(t, new URL(lab.page.url()).hash);
  const visibleState = (lab) =>
    Promise.all([
      ...LABELS.map(lab.readout),
      lab.text(".caption"),
      lab.canvas.evaluate((canvas) => canvas.toDataURL()),
    ]);
  assert.deepEqual(await visibleState(reopened), await visibleState(lab));
});

test("the lesson's anchors scroll, and leave the scene alone", async (t) => {
  const lab = await site.open(t, "#scene=trap&v=1");
  await lab.page.getByRole("link", { name: "Coherence", exact: true }).click();
  await lab.page.waitForFunction(() => scrollY > 1000);
  assert.equal(await lab.link(), "scene=trap&v=1");
  await lab.page.getByText("Distances, ties and exact contact").click();
  await lab.page.getByRole("link", { name: "exact contact" }).click();
  await lab.page.waitForFunction(() => document.querySelector("convex-lab").scene.intersecting && scrollY < 150);
  for (const comeBack of [() => lab.page.goBack(), () => lab.page.reload()]) {
    await comeBack();
    await lab.page.waitForFunction(() => document.querySelector("convex-lab").scene?.to_link() === "scene=trap&v=1");
    assert.match(lab.page.url(), /#coherence$/);
  }
});

test("a broken link says why, shows no scene, and offers the default", async (t) => {
  for (const [fragment, reason] of [
    ["scene=tra", /cut short/],
    ["v=7", /newer/],
    ["alg=<b>x</b>&v=1", /damaged.*<b>x/],
  ]) {
    const lab = await site.open(t, `#${fragment}`);
    assert.match(await lab.text(".failure p"), reason);
    assert.equal(await lab.canvas.isVisible(), false);
    await lab.click("Open the default scene");
    await lab.page.waitForURL(/#scene=drift/);
    await lab.page.close();
  }
});

test("Share asks where a local lab will be hosted, and its snippets show the chosen parts", async (t) => {
  const lab = await site.open(t, "#scene=trap&v=1");
  await lab.click("Share");
  await lab.element.getByText("Choose what appears").click();
  await lab.field("Measurements").uncheck();
  const fragment = "scene=trap&hide=readouts&v=1";
  assert.equal(await snippet(lab, "link"), `${site.url}#${fragment}`);
  const html = (await snippet(lab, "iframe")) + (await snippet(lab, "script"));

  await lab.element.getByLabel(/This address is local/).fill('example.edu/a"b');
  assert.equal(await snippet(lab, "link"), `https://example.edu/a%22b/#${fragment}`);
  assert.match(await snippet(lab, "iframe"), /src="https:\/\/example.edu\/a%22b\/convex-lab.html#/);

  const page = await host.open(t, html);
  assert.match(await page.locator("iframe").getAttribute("title"), /Convex Lab/);
  assert.equal(await page.getByRole("link").getAttribute("href"), `${site.url}convex-lab.html#${fragment}`);
  for (const embedded of [labIn(page), labIn(page.frameLocator("iframe"))]) {
    await embedded.click("Step");
    assert.match(await embedded.text(".caption"), /jumps to edge e1/);
    assert.equal(await embedded.element.locator(".readouts").isVisible(), false);
  }
});

test("copying works in a cross-origin iframe", async (t) => {
  const url = `${site.url}convex-lab.html#scene=trap&v=1`;
  const page = await host.open(t, `<iframe src="${url}" width="700" height="500"></iframe><input>`);
  const lab = labIn(page.frameLocator("iframe"));
  await lab.click("Share");
  await lab.click("Copy link");
  await lab.element.getByText("Copied.").waitFor();
  await page.locator("input").click();
  await page.keyboard.press("Control+v");
  assert.equal(await page.locator("input").inputValue(), url);
});

test("the saved SVG and PNG show the same picture", async (t) => {
  const lab = await site.open(t, "convex-lab.html#scene=trap&step=2&v=1");
  await lab.click("Share");
  const save = async (button, type) => {
    const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.click(button)]);
    return `data:image/${type};base64,${await readFile(await download.path(), "base64")}`;
  };
  const sources = [await save("Save picture as SVG", "svg+xml"), await save("Save as PNG", "png")];
  const { inked, differing } = await lab.page.evaluate(async (sources) => {
    const [svg, png] = await Promise.all(
      sources.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        // Both are drawn at the PNG's size, because small text is hinted and large text is not.
        const context = new OffscreenCanvas(2400, Math.round((2400 * image.height) / image.width)).getContext("2d");
        context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
        const small = new OffscreenCanvas(100, 60).getContext("2d");
        small.imageSmoothingQuality = "high";
        small.drawImage(context.canvas, 0, 0, 100, 60);
        return small.getImageData(0, 0, 100, 60).data;
      }),
    );
    return {
      inked: png.filter((value) => value < 220).length,
      differing: png.filter((value, i) => Math.abs(value - svg[i]) > 24).length,
    };
  }, sources);
  assert.ok(inked > 1000 && differing < inked / 20, `${differing} of ${inked} differ`);
});
