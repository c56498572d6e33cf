//! The sentences of conservative advancement.

use super::{Bound, ImpactRecording, Verdict};
use crate::lesson::{LessonScript, Narration, Progress, Walkthrough, Working};
use crate::numbers::format_rounded;
use crate::query::impact::{Advance, SafeStep};

const SCRIPT: LessonScript = LessonScript {
    heading: "Conservative advancement",
    lines: &[
        ("start", "Measure the gap"),
        ("contact", "Is it zero? That is the impact"),
        ("bound", "Bound the time it needs to close"),
        ("miss", "Longer than is left? A miss"),
        ("advance", "Advance by that time"),
    ],
    columns: &["#", "Time", "Gap", "Speed", "Result"],
};

/// Says which of the bounds makes a round's step safe, and whether the shapes then advance, miss or touch.
fn round_sentence(safe: &SafeStep, verdict: Verdict) -> String {
    let reason = match (Bound::of(safe), safe.length.is_finite()) {
        (Bound::Speed, true) => "Even at the greatest closing speed, the gap takes Δt to close",
        (Bound::Speed, false) => "No point of either shape can move so as to close the gap",
        (Bound::Circles, true) => "However they spin, the shapes stay in their bounding circles, which take Δt to meet",
        (Bound::Circles, false) => "However they spin, the shapes stay in their bounding circles, which never meet",
        (Bound::Parabola, _) => "A sharper bound keeps the gap above a parabola, which stays positive for Δt",
        (Bound::TurningAxis, true) => "The gap along an axis that turns with the shapes stays positive for Δt",
        (Bound::TurningAxis, false) => "The gap lasts through a whole turn, and the shapes are not approaching",
    };
    let outcome = match verdict {
        Verdict::Advances => ", so it is safe to advance that far.",
        Verdict::Misses if safe.length.is_finite() => ". That is past the end, so they miss.",
        Verdict::Misses => ", so they miss.",
        Verdict::Touches => ". That is too short to count, so they touch.",
    };
    format!("{reason}{outcome}")
}

impl Walkthrough for ImpactRecording {
    fn script(&self, _step: usize) -> &'static LessonScript {
        &SCRIPT
    }

    fn step_count(&self) -> usize {
        if self.rounds.is_empty() { 1 } else { self.rounds.len() + 2 }
    }

    fn tell(&self, step: usize) -> Narration {
        let only = |cell: String| vec![String::new(), String::new(), String::new(), cell];
        let (line, sentence, cells) = match self.round_at(step) {
            Some((&Advance { time, gap, safe, .. }, verdict)) => {
                let (line, mut result) = match verdict {
                    Verdict::Advances => ("advance", format!("+{}", format_rounded(safe.length))),
                    Verdict::Misses => ("miss", "miss".into()),
                    Verdict::Touches => ("contact", "touch".into()),
                };
                if Bound::of(&safe) != Bound::Speed {
                    result = format!("{result} by {}", Bound::of(&safe).name());
                }
                let [time, gap, speed] = [time, gap, safe.approach + safe.spin_speed].map(format_rounded);
                (line, round_sentence(&safe, verdict), vec![time, gap, speed, result])
            }
            None if self.is_answer(step) => {
                (if self.contact().is_some() { "contact" } else { "miss" }, self.conclusion(), only(self.outcome()))
            }
            None => {
                let sentence = match self.frames_see_contact() {
                    true => {
                        "Testing only at the dotted frames finds an overlap, but not when it began. Safe advances will find that time."
                    }
                    false => {
                        "Testing only at the dotted frames finds no overlap, but a fast shape can tunnel through between two frames."
                    }
                };
                ("start", sentence.into(), only("start".into()))
            }
        };
        Narration { line, sentence, cells }
    }

    fn working(&self, step: usize) -> Working {
        let mut working = Working::default();
        match self.round_at(step) {
            Some((round, verdict)) => self.write_round(round, verdict, &mut working),
            None if self.is_answer(step) => self.write_answer(&mut working),
            None => self.write_start(&mut working),
        }
        working
    }

    fn conclusion(&self) -> String {
        match self.contact() {
            Some((0.0, _)) => "The shapes start in contact, so the time of impact is 0.".into(),
            Some((time, _)) => {
                let missed = if self.frames_see_contact() { "" } else { ", which no frame-by-frame test sees" };
                format!("The gap has closed, so first contact is at {} s{missed}.", format_rounded(time))
            }
            None if self.is_miss() => "The shapes cannot meet within the second, so this is a miss.".into(),
            None => "The iteration limit was reached, so this is neither a hit nor a miss.".into(),
        }
    }

    fn progress(&self, step: usize, _is_asking: bool) -> Progress {
        Progress { distance: self.distance, moves: self.advance_count().min(step as u32), ..Progress::default() }
    }
}
