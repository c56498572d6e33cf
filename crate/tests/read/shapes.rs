//! `parse_shape`, and the readers of WKT and GeoJSON.

use convex_lab::{Compound, ErrorKind, ParsedShape, Points, Region, parse_points, parse_shape};

const TRIANGLE: [[f64; 2]; 3] = [[1.0, 7.0], [5.0, 0.0], [3.0, 4.0]];

/// The regions in `text`, after a check that they build.
fn regions(text: &str) -> Vec<Region> {
    let Ok(ParsedShape::Regions(regions)) = parse_shape(text) else { panic!("{text}: {:?}", parse_shape(text)) };
    Compound::from_regions(&regions).unwrap();
    regions
}

fn area(regions: &[Region]) -> f64 {
    let of_ring = |ring: &Vec<[f64; 2]>| {
        let edges = ring.iter().zip(ring.iter().cycle().skip(1));
        edges.map(|(from, to)| from[0] * to[1] - from[1] * to[0]).sum::<f64>().abs() / 2.0
    };
    regions.iter().map(|region| of_ring(&region.outline) - region.holes.iter().map(of_ring).sum::<f64>()).sum()
}

#[test]
fn a_polygon_is_found_in_the_text_that_programs_put_round_it() {
    let wkt = "POLYGON ((1 7, 5 0, 3 4, 1 7))";
    let geojson = r#"{"type": "Polygon", "coordinates": [[[1, 7], [5, 0], [3, 4], [1, 7]]]}"#;
    for text in [
        format!("'{wkt}'"),
        format!("Out[3]: <{wkt}>"),
        format!("SRID=4326;{wkt}"),
        format!("# 2 parts, like POINT (0 0)\np1 = wkt.loads(\"{wkt}\")"),
        format!("SELECT ST_GeomFromText('{wkt}', 4326);"),
        format!("INSERT INTO lots (id, geom) VALUES (7, ST_GeomFromText('{wkt}', 4326));"),
        format!("id,wkt,height\n7,\"{wkt}\",2.5"),
        format!("wkt\theight\n{wkt}\t2.5"),
        format!("0    {wkt}\ndtype: geometry"),
        format!("{{\"id\": 7,\n\"wkt\": \"{wkt}\"}}"),
        format!("GEOMETRYCOLLECTION (POINT EMPTY, {wkt})"),
        "multipolygonm(EMPTY,((1 7 9,5 0 9,3 4 8)))".into(),
        format!("const lot2 = {geojson};"),
        format!(r#"{{"count": 1, "rows": [{geojson}]}}"#),
        format!(r#"{{"type": "Feature", "properties": {{"centre": [3, 3]}}, "geometry": {geojson}}}"#),
        "{'type': 'Polygon', 'coordinates': (((1.0, 7.0), (5.0, 0.0), (3.0, 4.0), (1.0, 7.0)),)}".into(),
    ] {
        assert_eq!(regions(&text), [TRIANGLE.to_vec().into()], "{text}");
        assert_eq!(parse_points(&text), Ok(Points::Plane(TRIANGLE.into())), "{text}");
    }
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    for (text, cause) in [
        ("POLYGON ((0 0, 4 0,\n2 x))", "not a number"),
        ("POLYGON ((0 0, 4 0,\n2 1e31))", "1e30"),
        ("POLYGON ((0 0, 4 0,\n2))", "not a point"),
        ("POLYGON ((0 0, 4 0,\n2 3 1))", "count of numbers"),
        ("\nPOLYGON ((0 0, 4 0, 2 3)", "unmatched"),
        ("\nPOINT Z (1 2)", "Z or M"),
        ("POLYGON ((0 0, 4 0, 2 3))\n5 5", "outside the WKT"),
        ("POLYGON ((0 0, 4 0, 2 3))\nB = (5, 5), (6, 6)", "outside the WKT"),
        ("\nST_Buffer('POINT (0 0)', 5)", "outside the WKT"),
        ("POLYGON ((0 0, 4 0, 2 3))\nPOLYGON ((5 5, 9 5, 7 8))", "one shape"),
        ("LINESTRING (0 0, 4 0)\nLINESTRING (5 5, 9 5)", "one shape"),
        ("GEOMETRYCOLLECTION (POINT (1 2),\nCIRCULARSTRING (0 0, 1 1, 2 0))", "\"CIRCULARSTRING\" is a curve"),
        (&format!("\n{}", "GEOMETRYCOLLECTION (".repeat(50_000)), "limit of 64 nested"),
        (&format!("{{'type': 'Point',\n'coordinates': {}", "[".repeat(50_000)), "limit of 64 nested"),
        ("{'type': 'Point', 'coordinates': [1,\nNaN]}", "not a number"),
        ("{'type': 'Point', 'coordinates': [1, 2],\n'coordinates': [3, 4]}", "twice"),
        ("{'a': {'type': 'Point', 'coordinates': [1, 2]},\n'b': [[3, 4]]}", "not part of"),
        ("{\n'type': 'Topology', 'arcs': [[[0, 0], [1, 1]]]}", "TopoJSON"),
    ] {
        let message = parse_shape(text).unwrap_err().to_string();
        assert!(message.starts_with("line 2") && message.contains(cause), "{text:.80}: {message}");
    }
}

#[test]
fn a_collection_is_one_area_but_two_lists_of_points() {
    let text = "GEOMETRYCOLLECTION (POLYGON ((0 0, 2 0, 2 2, 0 2)), POLYGON ((1 1, 1 3, 3 3, 3 1)))";
    assert_eq!((regions(text).len(), area(&regions(text))), (1, 7.0));
    assert!(parse_points(text).unwrap_err().to_string().contains("one shape"));
}

#[test]
fn holes_that_overlap_stay_empty() {
    let text = "POLYGON ((0 0, 9 0, 9 9, 0 9), (1 1, 3 1, 3 3, 1 3), (2 2, 2 4, 4 4, 4 2))";
    assert_eq!(area(&regions(text)), 81.0 - 7.0);
}

#[test]
fn only_a_level_shape_loses_its_heights() {
    assert_eq!(regions("POLYGON Z ((1 7 2, 5 0 2, 3 4 2, 1 7 2))"), [TRIANGLE.to_vec().into()]);
    let sloping = Points::Space(vec![[1.0, 7.0, 2.0], [5.0, 0.0, 2.0], [3.0, 4.0, 3.0]]);
    assert_eq!(parse_shape("POLYGON ((1 7 2, 5 0 2, 3 4 3, 1 7 2))"), Ok(ParsedShape::Hull(sloping)));
}

#[test]
fn a_tiny_island_keeps_its_points_and_its_crossing_beside_a_huge_one() {
    let found = regions("MULTIPOLYGON (((1e20 0, 2e20 0, 1e20 1e20)), ((0 0, 3e-9 3e-9, 3e-9 0, 0 1.5e-9)))");
    let crossing = found[1].outline.iter().find(|point| point[0] > 0.0).unwrap();
    assert!(crossing.iter().all(|value| (value - 1e-9).abs() <= 1e-9 * f64::EPSILON), "{crossing:?}");
    assert!(found.len() == 3 && found[2].outline.contains(&[3e-9, 3e-9]));
}

#[test]
fn a_ring_too_small_for_the_overlay_is_refused_and_not_lost() {
    let text = "MULTIPOLYGON (((-9 -9, 9 -9, 0 9), (-2 -2, 2 -2, 0 2)), ((0 0, 1e-25 0, 0 1e-25)))";
    assert_eq!(parse_shape(text).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn lines_and_points_are_kept_unless_the_area_covers_them() {
    let found = regions(
        "GEOMETRYCOLLECTION (POLYGON ((0 0, 9 0, 9 9, 0 9), (4 4, 6 4, 6 6, 4 6)),
            LINESTRING (0 0, 9 0, 1 1, 8 8), MULTIPOINT (2 1, 5 5, 0 3))",
    );
    assert_eq!(found[1..], [vec![[1.0, 1.0], [8.0, 8.0]].into(), vec![[5.0, 5.0]].into()]);
}

#[test]
fn a_closed_ring_may_have_ten_thousand_points() {
    let parabola = |count: u64| {
        let points: Vec<_> = (0..count).chain([0]).map(|x| format!("{x} {}", x * x)).collect();
        format!("POLYGON (({}))", points.join(","))
    };
    assert_eq!(regions(&parabola(10_000))[0].outline.len(), 10_000);
    assert_eq!(parse_shape(&parabola(10_001)).unwrap_err().kind(), ErrorKind::Limit);
}
