// <convex-lab setup="LINK">: loads a scene into a lab, and runs it while it is in the document.

import { init } from "../api/core.js";
import { codedError, codeOf, invalidInput } from "../api/errors.js";
import { Scene } from "../api/scene.js";
import styles from "../styles/lab.css";
import { buildMarkup, find, makeStyleSheet } from "./dom.js";
import { messageOf } from "./errors.js";
import { linkText } from "./fields.js";
import markup from "./lab.html";
import { Lab } from "./lab.js";
import { StoredSession } from "./session.js";

/**
 * The events after which an ancestor may have a new CSS scale, which no observer reports. The last one comes from
 * reveal.js.
 */
const RESCALING_EVENTS = ["transitionend", "animationend", "overviewhidden"];

function defineElement() {
  const sheet = makeStyleSheet(styles);

  class ConvexLab extends HTMLElement {
    static observedAttributes = ["setup"];
    #root = this.attachShadow({ mode: "open" });
    /** @type {Lab | undefined} */
    #lab;
    #needsLoading = true;
    /** @type {AbortController | undefined} Removes the listeners on the host page when the element leaves it. */
    #hostListeners;
    /** @type {((lab: Lab) => void)[]} The calls that arrived while the setup was loading. */
    #queuedCalls = [];
    /** @type {StoredSession | undefined} */
    #storedSession;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.append(...markup.map(buildMarkup));
      find(this.#root, ".failure button").onclick = () => {
        this.#open(new Scene());
        this.#lab?.showUserChange();
        find(this.#root, "canvas").focus();
      };
      this.addEventListener("change", () => this.#storeSession());
    }

    /** The live scene. It is undefined until the `ready` event, and while the setup is refused. */
    get scene() {
      return this.#lab?.scene;
    }

    get state() {
      return this.scene && this.#lab?.core.state();
    }

    /**
     * Changes the given link fields, and keeps the rest.
     * @param {unknown} fields
     */
    set(fields) {
      const text = linkText(fields);
      this.#whenLoaded((lab) => lab.set(text));
    }

    /**
     * Highlights the named features in the picture, like "A.v2". An empty list clears the highlight.
     * @param {unknown} terms
     */
    highlight(terms = []) {
      if (!Array.isArray(terms) || terms.some((term) => typeof term !== "string")) {
        throw invalidInput('highlight takes a list of terms, like ["A.v2", "B.e0"]');
      }
      const text = terms.join();
      this.#whenLoaded((lab) => lab.highlight(text));
    }

    /**
     * Runs `call` on the lab now, or queues it if the setup is still loading. Throws if the setup was refused.
     * @param {(lab: Lab) => void} call
     */
    #whenLoaded(call) {
      if (this.#needsLoading) this.#queuedCalls.push(call);
      else if (this.#lab?.scene) call(this.#lab);
      else throw codedError("invalid-link", "this lab has no scene, because its setup was refused");
    }

    connectedCallback() {
      this.#listenToHost();
      this.#lab?.attach();
      this.#load();
    }

    disconnectedCallback() {
      this.#hostListeners?.abort();
      this.#lab?.detach();
    }

    attributeChangedCallback() {
      this.#needsLoading = true;
      this.#queuedCalls = [];
      this.#load();
    }

    /** Listens for the host page's rescaling, printing and changes of slide, until the element is disconnected. */
    #listenToHost() {
      this.#hostListeners = new AbortController();
      const { signal } = this.#hostListeners;
      /**
       * Calls `react` whenever an event of this type fires on the element or on one of its ancestors.
       * @type {(type: string, react: () => void) => void}
       */
      const onAncestor = (type, react) => {
        /** @param {Event} event */
        const listener = ({ target }) => target instanceof Node && target.contains(this) && react();
        document.addEventListener(type, listener, { capture: true, signal });
      };
      for (const type of RESCALING_EVENTS) onAncestor(type, () => this.#lab?.redraw());
      const print = () => this.#lab?.prepareToPrint();
      addEventListener("beforeprint", print, { signal });
      matchMedia("print").addEventListener("change", ({ matches }) => matches && print(), { signal });
      // reveal.js leaves the focus in the previous slide, where the lab would swallow the arrow keys.
      onAncestor("slidechanged", () => /** @type {HTMLElement | null} */ (this.#root.activeElement)?.blur());
    }

    /**
     * Starts WebAssembly and opens the scene in the `setup` attribute, or shows why either step failed. It opens
     * nothing if that setup is already loaded or the element is not in the document.
     */
    async #load() {
      try {
        await init();
      } catch (error) {
        return this.#showFailure(error, false, `Convex Lab cannot run. ${messageOf(error)}`);
      }
      if (!this.#needsLoading || !this.isConnected) return;
      this.#needsLoading = false;
      const link = this.getAttribute("setup")?.trim();
      try {
        this.#open(link ? Scene.from_link(link) : new Scene());
      } catch (error) {
        this.#lab?.close();
        this.#showFailure(error, true);
      }
    }

    /**
     * Shows a scene, resumes any session from before a reload, runs the queued calls, and fires `ready`.
     * @param {Scene} scene
     */
    #open(scene) {
      find(this.#root, ".failure").hidden = true;
      const isFirstScene = !this.#lab;
      this.#lab ??= new Lab(this, find(this.#root, ".lab"));
      this.#lab.open(scene);
      this.#storedSession = new StoredSession(this, this.getAttribute("setup") ?? "");
      // Setting the attribute again asks for a fresh start, so only the first scene resumes.
      const session = isFirstScene && this.#storedSession.read();
      if (session) this.#lab.resume(session);
      for (const call of this.#queuedCalls.splice(0)) {
        try {
          call(this.#lab);
        } catch (error) {
          // The script that queued this call has already returned, so an event is the only way to tell it.
          this.#fireError(error);
        }
      }
      this.dispatchEvent(new Event("ready"));
      this.#storeSession();
    }

    /** Saves the student's score and way back, with the scene that they belong to, for after a reload. */
    #storeSession() {
      if (this.#lab?.scene) this.#storedSession?.write(this.#lab.core.session());
    }

    /**
     * Shows a failure in place of the lab, drops the queued calls, and fires `error`.
     * @param {unknown} error
     * @param {boolean} offersDefault Whether to show the button that opens the default scene.
     * @param {string} message
     */
    #showFailure(error, offersDefault, message = messageOf(error)) {
      find(this.#root, ".failure").hidden = false;
      find(this.#root, ".failure p").textContent = message;
      find(this.#root, ".failure button").hidden = !offersDefault;
      this.#queuedCalls = [];
      this.#fireError(error, message);
    }

    /**
     * Fires the `error` event. The event's own error has the message that the user sees, and the code of `cause`.
     * @param {unknown} cause
     * @param {string} message
     */
    #fireError(cause, message = messageOf(cause)) {
      this.dispatchEvent(
        new ErrorEvent("error", { message, error: codedError(codeOf(cause) ?? "invalid-input", message) }),
      );
    }
  }

  customElements.define("convex-lab", ConvexLab);
}

if (typeof customElements !== "undefined" && !customElements.get("convex-lab")) defineElement();
