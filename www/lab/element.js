// <convex-lab setup="LINK">: loads a scene into a lab, and runs it while it is in the document.

import { init } from "../api/core.js";
import { Scene } from "../api/scene.js";
import styles from "../styles/lab.css";
import { build, find, messageOf, sheetOf } from "./dom.js";
import { linkText } from "./fields.js";
import markup from "./lab.html";
import { Lab } from "./lab.js";

/** Events after which an ancestor may have a new scale, which no observer reports. The last is reveal.js's. */
const RESCALES = ["transitionend", "animationend", "overviewhidden"];

function define() {
  const sheet = sheetOf(styles);

  class ConvexLab extends HTMLElement {
    static observedAttributes = ["setup"];
    #root = this.attachShadow({ mode: "open" });
    /** @type {Lab | undefined} */
    #lab;
    #needsLoading = true;
    /** @type {AbortController | undefined} */
    #connection;
    /** @type {((lab: Lab) => void)[]} Calls that came while the setup was loading. */
    #waiting = [];

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.append(...markup.map(build));
      find(this.#root, ".failure button").onclick = () => {
        this.#open(new Scene());
        this.#lab?.changed();
        find(this.#root, "canvas").focus();
      };
    }

    /** Undefined until the `ready` event, and while the setup is refused. */
    get scene() {
      return this.#lab?.scene;
    }

    get state() {
      return this.scene && this.#lab?.core.state();
    }

    /** @param {unknown} fields */
    set(fields) {
      const text = linkText(fields);
      this.#whenLoaded((lab) => lab.set(text));
    }

    /** @param {unknown} terms */
    highlight(terms = []) {
      if (!Array.isArray(terms) || terms.some((term) => typeof term !== "string")) {
        throw new Error('highlight takes a list of terms, like ["A.v2", "B.e0"]');
      }
      const text = terms.join();
      this.#whenLoaded((lab) => lab.highlight(text));
    }

    /** @param {(lab: Lab) => void} call */
    #whenLoaded(call) {
      if (this.#needsLoading) this.#waiting.push(call);
      else if (this.#lab?.scene) call(this.#lab);
      else throw new Error("this lab has no scene, because its setup was refused");
    }

    connectedCallback() {
      this.#followHost();
      this.#lab?.attach();
      this.#load();
    }

    disconnectedCallback() {
      this.#connection?.abort();
      this.#lab?.detach();
    }

    attributeChangedCallback() {
      this.#needsLoading = true;
      this.#waiting = [];
      this.#load();
    }

    #followHost() {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      /** @type {(type: string, react: () => void) => void} */
      const onAncestor = (type, react) => {
        /** @param {Event} event */
        const listener = ({ target }) => target instanceof Node && target.contains(this) && react();
        document.addEventListener(type, listener, { capture: true, signal });
      };
      for (const type of RESCALES) onAncestor(type, () => this.#lab?.redraw());
      const print = () => this.#lab?.prepareToPrint();
      addEventListener("beforeprint", print, { signal });
      matchMedia("print").addEventListener("change", ({ matches }) => matches && print(), { signal });
      // reveal.js leaves the focus in a slide that has gone, where the lab would swallow the arrow keys.
      onAncestor("slidechanged", () => /** @type {HTMLElement | null} */ (this.#root.activeElement)?.blur());
    }

    async #load() {
      try {
        await init();
      } catch (error) {
        return this.#fail(`Convex Lab cannot run. ${messageOf(error)}`, false);
      }
      if (!this.#needsLoading || !this.isConnected) return;
      this.#needsLoading = false;
      const link = this.getAttribute("setup")?.trim();
      try {
        this.#open(link ? Scene.from_link(link) : new Scene());
      } catch (error) {
        this.#lab?.close();
        this.#fail(messageOf(error), true);
      }
    }

    /** @param {Scene} scene */
    #open(scene) {
      find(this.#root, ".failure").hidden = true;
      this.#lab ??= new Lab(this, find(this.#root, ".lab"));
      this.#lab.open(scene);
      for (const call of this.#waiting.splice(0)) {
        try {
          call(this.#lab);
        } catch (error) {
          // Its caller has long returned.
          this.#report(messageOf(error));
        }
      }
      this.dispatchEvent(new Event("ready"));
    }

    /**
     * @param {string} message
     * @param {boolean} offersDefault
     */
    #fail(message, offersDefault) {
      find(this.#root, ".failure").hidden = false;
      find(this.#root, ".failure p").textContent = message;
      find(this.#root, ".failure button").hidden = !offersDefault;
      this.#waiting = [];
      this.#report(message);
    }

    /** @param {string} message */
    #report(message) {
      this.dispatchEvent(new ErrorEvent("error", { message, error: new Error(message) }));
    }
  }

  customElements.define("convex-lab", ConvexLab);
}

if (typeof customElements !== "undefined" && !customElements.get("convex-lab")) define();
