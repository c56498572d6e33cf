//! The sentences and the working of sweep and prune.

use super::{MAX_STEPPED, SweepStep, SweepWalkthrough};
use crate::lesson::notation::{format_against_limit, format_number, format_operand};
use crate::lesson::words::format_count;
use crate::lesson::working::Row;
use crate::lesson::{LessonScript, Narration, Progress, Walkthrough, Working};
use crate::query::crowd::sweep::SweptBox;

const SCRIPT: LessonScript = LessonScript {
    heading: "Sweep and prune",
    lines: &[
        ("start", "Re-sort the last frame's order"),
        ("sweep", "Meet the intervals that overlap"),
        ("keep", "Overlap across too? A candidate"),
        ("answer", "Measure each, from its last features"),
    ],
    columns: &["#", "Body", "Overlaps", "Candidates"],
};

/// A box's number, and where it starts and ends on one axis: 0 along the sweep, or 1 across it.
fn interval_cells(each: &SweptBox, axis: usize) -> [String; 3] {
    [each.shape.to_string(), format_number(each.low[axis]), format_number(each.high[axis])]
}

impl SweepStep<'_> {
    /// The sentence that says how many later boxes this one overlaps along the sweep, and how many of those pairs
    /// become candidates. `along` and `across` name the two axes.
    fn sentence(&self, [along, across]: [&str; 2]) -> String {
        let body = self.this.shape;
        let overlaps = format!(
            "Along {along}, body {body} overlaps the next {}",
            match self.met.len() {
                1 => "body".into(),
                count => format!("{count} bodies"),
            }
        );
        match (self.met.len(), self.added.len(), self.beyond) {
            (0, _, None) => format!("Body {body} is last in the sorted order, so all its pairs have been dealt with."),
            (0, _, Some(next)) => format!(
                "Body {body}'s interval ends before the next one, body {}'s, starts. So its pairs with all later bodies are pruned.",
                next.shape
            ),
            (_, 0, _) => format!("{overlaps}, but their AABBs are apart along {across}, so no pair is kept."),
            (1, 1, _) => format!("{overlaps}. Their AABBs overlap along {across} too, so the pair is a candidate."),
            (_, 1, _) => {
                format!("{overlaps}. One of those AABBs overlaps along {across} too, so that pair is a candidate.")
            }
            (_, added, _) => {
                format!(
                    "{overlaps}, and {added} of those AABBs overlap along {across} too, so those pairs are candidates."
                )
            }
        }
    }

    /// Writes which intervals overlap along the sweep's axis, and which of those boxes overlap across it too.
    fn write(&self, [along, across]: [&str; 2], working: &mut Working) {
        let (this, body) = (self.this, self.this.shape);
        working.block(format!("Sweep along {along}"));
        let row = |other, is_met| Row::new(interval_cells(other, 0), "overlaps", is_met);
        let mut rows = vec![row(this, false)];
        rows.extend(self.met.iter().map(|other| row(other, true)));
        rows.extend(self.beyond.map(|other| row(other, false)));
        working.table(&["body", "start", "end"], rows);
        let (stop, verdict) = match self.beyond {
            Some(next) => {
                let comparison = format_against_limit(next.low.x, '>', &format!("end of body {body}"), this.high.x);
                (format!("start of body {} {comparison}", next.shape), "it and all later bodies are pruned")
            }
            None => ("bodies left in the order = 0".into(), "the sweep stops"),
        };
        let Some(featured) = self.featured() else {
            working.deciding_equation(stop);
            return working.so(verdict);
        };
        working.equation(stop);
        working.so(verdict);

        working.block(format!("Test along {across}"));
        let mut rows = vec![Row::new(interval_cells(this, 1), "", false)];
        rows.extend(self.met.iter().map(|other| Row::new(interval_cells(other, 1), "candidate", self.keeps(other))));
        working.table(&["body", "start", "end"], rows);
        working.note("Two intervals overlap by the earlier end minus the later start.");
        for other in self.met {
            let [start, end] = self.overlap_across(other);
            let (relation, verdict) =
                if self.keeps(other) { ('≥', "keep the pair") } else { ('<', "prune the pair") };
            let equation = format!(
                "{across} overlap with body {} = {} − {} {}",
                other.shape,
                format_number(end),
                format_operand(start),
                format_against_limit(end - start, relation, "", 0.0)
            );
            if other.shape == featured.shape {
                working.deciding_equation(equation)
            } else {
                working.equation(equation)
            }
            working.so(verdict);
        }
    }
}

impl SweepWalkthrough<'_> {
    /// The names of the axis along which the boxes are sorted, and of the other one.
    fn axis_names(&self) -> [&'static str; 2] {
        if self.search.sweep.axis == 0 { ["x", "y"] } else { ["y", "x"] }
    }

    /// Writes the sorted order, and what it cost.
    fn write_sort(&self, working: &mut Working) {
        let sweep = &self.search.sweep;
        working.block(format!("Sort along {}", self.axis_names()[0]));
        working.note("Each body's axis-aligned bounding box (AABB) is grown by half the margin on every side.");
        let rows = sweep.sorted.iter().map(|each| Row::new(interval_cells(each, 0), "", false));
        working.table(&["body", "start", "end"], rows.collect());
        let work = if sweep.sorted_afresh { "comparisons to sort afresh" } else { "swaps to mend the order" };
        working.deciding_equation(format!("{work} = {}", sweep.swaps));
    }

    /// Writes how many pairs the broad phase pruned, and for a small crowd what the narrow phase made of the rest.
    fn write_answer(&self, working: &mut Working) {
        let (count, candidates) = (self.shapes.len(), &self.search.sweep.candidates);
        let (all, kept) = (count * (count - 1) / 2, candidates.len());
        working.block("Broad phase");
        working.equation(format!("all pairs = {count} × {} ÷ 2 = {all}", count - 1));
        working.deciding_equation(format!("pruned = all pairs − candidates = {all} − {kept} = {}", all - kept));
        working.block("Narrow phase");
        if count <= MAX_STEPPED && kept > 0 {
            let row = |&indices @ [first, second]: &[u32; 2]| {
                let near = self.search.pairs.iter().find(|pair| pair.indices == indices);
                let distance = near.map_or("over the margin".into(), |pair| format_number(pair.distance));
                Row::new([format!("{first} and {second}"), distance], "near", near.is_some())
            };
            working.table(&["candidate", "distance"], candidates.iter().map(row).collect());
        }
        working.equation(format!("near pairs = {}", self.search.pairs.len()));
    }
}

impl Walkthrough for SweepWalkthrough<'_> {
    fn script(&self, _step: usize) -> &'static LessonScript {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        if self.events.is_empty() { 1 } else { self.events.len() + 2 }
    }

    fn tell(&self, step: usize) -> Narration {
        let (sweep, axes @ [along, _]) = (&self.search.sweep, self.axis_names());
        let total = || ["all".into(), String::new(), sweep.candidates.len().to_string()];
        let (line, sentence, cells) = match self.sweep_step_at(step) {
            _ if self.events.is_empty() => {
                let advice = format!("To step through the sweep, choose {MAX_STEPPED} bodies or fewer under Options.");
                ("answer", advice, total())
            }
            Some(shown) => (
                if shown.added.is_empty() { "sweep" } else { "keep" },
                shown.sentence(axes),
                [shown.this.shape as usize, shown.met.len(), shown.added.len()].map(|count| count.to_string()),
            ),
            None if step == 0 => {
                let reason = match sweep.sorted_afresh {
                    true => "so that each need only be tested against the next few",
                    false => "starting from the last frame's order, which is nearly right",
                };
                let sentence =
                    format!("The broad phase sorts the bodies' AABBs by their starts along {along}, {reason}.");
                ("start", sentence, ["sort".into(), String::new(), String::new()])
            }
            None => ("answer", self.conclusion(), total()),
        };
        Narration { line, sentence, cells: cells.into() }
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        match self.sweep_step_at(step) {
            Some(shown) => shown.write(self.axis_names(), &mut working),
            None if step + 1 < self.step_count() => self.write_sort(&mut working),
            None => self.write_answer(&mut working),
        }
        working
    }

    fn conclusion(&self) -> String {
        let (near, kept) = (self.search.pairs.len(), format_count(self.search.sweep.candidates.len(), "candidate"));
        let offer = if near > 0 { " Tap an orange line to open a pair." } else { "" };
        format!("The broad phase keeps {kept}, and the narrow phase finds {near} within the margin.{offer}")
    }

    fn progress(&self, _step: usize, _is_asking: bool) -> Progress {
        Progress::default()
    }
}
