//! Times Convex Lab beside Box2D, parry and coal, on the same shapes and poses, after checking that their answers agree.
//!
//! `npm run bench` runs it. An argument keeps only the sections whose names contain it.

#[cfg(coal)]
mod coal;
mod concave;
mod contact;
mod crowd;
mod curves;
mod engines;
mod frames;
mod meshes;
mod plane;
mod solids;
mod space;
mod timing;
mod workload;

fn main() {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let sections: [(&str, fn()); 11] = [
        ("main", plane::main_workload),
        ("growth", plane::growth),
        ("other", plane::other_workloads),
        ("momentum", plane::momentum),
        ("space", space::print_tables),
        ("contact", contact::print_tables),
        ("curves", curves::print_tables),
        ("concave", concave::print_tables),
        ("mesh", meshes::print_tables),
        ("crowd", crowd::print_tables),
        ("baseline", plane::baseline),
    ];
    for (_, section) in sections
        .into_iter()
        .filter(|(name, _)| if wanted.is_empty() { *name != "baseline" } else { name.contains(&wanted) })
    {
        section();
    }
}
