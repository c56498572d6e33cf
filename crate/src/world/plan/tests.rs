use super::*;
#[test]
fn tune() {
    let mut all = Vec::new();
    let t = std::time::Instant::now();
    for seed in 0..60 {
        let mut setup = PlanSetup { seed, ..Default::default() };
        KIND.presets[1].fields().for_each(|(k, v)| setup.set(k, v).unwrap());
        let mut plan = Plan::new(setup);
        plan.finish_search();
        let Planner::Turning(s) = &plan.planner else { panic!() };
        all.push((
            s.samples,
            s.checker.tally.queries,
            s.tour.stations.len(),
            seed,
            s.checker.tally.warm,
            s.checker.tally.cold,
        ));
    }
    all.sort();
    println!("{all:?} {:?}", t.elapsed());
}
