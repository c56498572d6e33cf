// The lab in three dimensions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./browser.js";

const site = useSite();
const open = (t, fields, options) => site.open(t, `convex-lab.html#${fields}&v=1`, options);
const picture = (lab) => lab.canvas.evaluate((canvas) => canvas.toDataURL());

for (const [scene, expectedCaptions, state] of [
  ["behind", /is behind A's face f4, so the walk jumps to face f2.*face f2 of A and vertex v0 of B are the/, /apart/],
  ["overlap-3d", /tetrahedron .* holds the origin.*EPA pushes/, /overlap/],
]) {
  test(`the ${scene} scene steps through, and its link reopens with the camera`, async (t) => {
    const lab = await open(t, `scene=${scene}`);
    const captions = [];
    while ((await lab.button("Step").getAttribute("aria-disabled")) !== "true") {
      await lab.click("Step");
      captions.push(await lab.text(".caption"));
    }
    assert.match(captions.join(" "), expectedCaptions);
    assert.match(await lab.readout("State"), state);

    await lab.click("Back");
    const [before, { x, y }] = [await picture(lab), await lab.canvas.boundingBox()];
    await lab.drag([x + 100, y + 20], [x + 20, y + 60]);
    assert.match(await lab.link(), /orbit=6\d,38/);
    assert.notEqual(await picture(lab), before);
    const reopened = await site.open(t, `convex-lab.html#${await lab.link()}`);
    await reopened.page.waitForFunction(
      ([canvas, same]) => canvas.toDataURL() === same,
      [await reopened.canvas.elementHandle(), await picture(lab)],
    );
    assert.equal(await reopened.text(".caption"), await lab.text(".caption"));
  });
}

test("the keyboard and a sideways swipe orbit, and a solid is moved and turned by hand", async (t) => {
  const lab = await open(t, "scene=behind&orbit=0,0&view=0,0,8,4", { hasTouch: true });
  const at = (x, y) => lab.at(x, y, [0, 0, 8, 4]);
  await lab.drag(await at(1.7, -0.3), await at(2.7, -0.3));
  await lab.drag(
    await at(-1.2, 0.46),
    (await at(-1.2, 0.46)).map((value, axis) => value + 60 * (1 - axis)),
  );
  assert.match(await lab.link(), /pa=-1.2,0,0,0,30,0&pb=2.7,0,0,0,0,0&/);

  await lab.canvas.press("k");
  assert.match(await lab.link(), /orbit=0,10/);
  const [x, y] = await at(0, 1.8);
  const device = await lab.page.context().newCDPSession(lab.page);
  for (const [type, shift] of [["touchStart", 0], ["touchMove", -30], ["touchMove", -60], ["touchEnd"]]) {
    await device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: shift === undefined ? [] : [{ x: x + shift, y }],
    });
  }
  await lab.page.waitForFunction(() => document.querySelector("convex-lab").scene.to_link().includes("orbit=30,10"));
});

test("a concave mesh is said to be measured by its hull, and is drawn inside it", async (t) => {
  const lab = await open(t, "scene=behind");
  await lab.click("Edit shapes");
  const corners = "v 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 0 2\nv 0.3 0.3 0.3\n";
  const dented = `${corners}f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 5\nf 3 4 5\nf 4 2 5\n`;
  const [picker, notice] = [lab.element.locator("[type=file]"), lab.element.getByText("A's mesh is concave")];
  const load = (text) => picker.setInputFiles({ name: "a.obj", mimeType: "text/plain", buffer: Buffer.from(text) });
  const drawn = async () => {
    await lab.page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 400)));
    return picture(lab);
  };

  await load(dented);
  await notice.waitFor();
  const [withMesh, link] = [await drawn(), await lab.link()];
  await load(corners);
  await notice.waitFor({ state: "detached" });
  assert.equal(await lab.link(), link);
  assert.notEqual(await drawn(), withMesh);
  await lab.click("Undo");
  await notice.waitFor();
  assert.equal(await drawn(), withMesh);
});

test("an OBJ file takes the lab into 3D, and Undo brings it back", async (t) => {
  const lab = await open(t, "scene=trap");
  await lab.click("Edit shapes");
  const obj = "o pyramid\nv 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 0 2\nvn 0 0 1\nf 1 2 3\n";
  await lab.element
    .locator("[type=file]")
    .setInputFiles({ name: "a.obj", mimeType: "text/plain", buffer: Buffer.from(obj) });
  await lab.element.locator(".in-space").waitFor();
  assert.match(await lab.link(), /a=0,0,0;2,0,0;0,2,0;0,0,2&b=cube&.*pb=4,1,1[,&]/);
  await lab.click("Undo");
  assert.match(await lab.link(), /^scene=trap&play=0&v=1/);
});
