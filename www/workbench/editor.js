// The code editor.

import { isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Decoration } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.number], color: "var(--literal)" },
]);
const FAULTY_LINE = Decoration.line({ class: "faulty-line" });

/**
 * Creates a JavaScript editor inside `parent`, which calls `onChange` with the whole code after every edit.
 * @param {Element} parent
 * @param {(code: string) => void} onChange
 */
export function makeEditor(parent, onChange) {
  /** @type {{ doc: unknown, from: number } | undefined} The marked line, which holds only for the text it was in. */
  let marked;
  const extensions = [
    basicSetup,
    javascript(),
    syntaxHighlighting(COLOURS),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "Your program", tabindex: "0" }),
    EditorView.decorations.of(({ state }) =>
      marked?.doc === state.doc ? Decoration.set(FAULTY_LINE.range(marked.from)) : Decoration.none,
    ),
    EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
  ];
  let view = new EditorView({ parent, extensions });
  const scrollToMark = () =>
    view.dispatch({
      effects: marked?.doc === view.state.doc ? EditorView.scrollIntoView(marked.from, { yMargin: 40 }) : [],
    });
  return {
    scrollToMark,
    get code() {
      return view.state.doc.toString();
    },
    /**
     * Shows other code with a new undo history, so that Undo cannot bring back what was there. This is not an edit.
     * @param {string} doc
     */
    open(doc) {
      view.destroy();
      view = new EditorView({ parent, extensions, doc });
    },
    /**
     * Replaces all the code, as one edit that can be undone.
     * @param {string} insert
     */
    replace(insert) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        selection: { anchor: 0 },
        annotations: isolateHistory.of("full"),
        scrollIntoView: true,
      });
    },
    /**
     * Marks a line as faulty and scrolls to it, or clears the mark. The line is not selected, because the next key
     * would then delete it.
     * @param {number} [number] Counted from 1.
     */
    markLine(number) {
      const { doc } = view.state;
      if (!number && !marked) return;
      marked = number ? { doc, from: doc.line(Math.min(number, doc.lines)).from } : undefined;
      // The scroll also redraws the marks.
      scrollToMark();
    },
  };
}
