//! SVG as editors export it and as people paste it.

use convex_lab::{ErrorKind, Points, parse_points};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const TRIANGLE: &str = "<polygon points='1,1 5,1 1,4'/>";
const CORNERS: [[f64; 2]; 3] = [[1.0, 1.0], [5.0, 1.0], [1.0, 4.0]];

fn points(text: &str) -> Vec<[f64; 2]> {
    match parse_points(text) {
        Ok(Points::Plane(points)) => points,
        other => panic!("{text}: {other:?}"),
    }
}

/// A drawing of the triangle and `other` on its second line, where `BOX` stands for the start of a large square's tag.
fn beside_triangle(other: &str) -> String {
    format!("<svg viewBox='0 0 9 9'>{TRIANGLE}\n{}</svg>", other.replace("BOX", "rect width='8' height='8'"))
}

#[test]
fn what_is_not_painted_is_not_read() {
    for other in [
        "<BOX style='FILL: None'/><BOX fill='transparent'/><BOX fill='#1230'/><BOX fill='rgb(1 2 3 / 0%)'/>",
        "<BOX fill-opacity='0'/><g opacity='0'><BOX opacity='1'/></g><g visibility='hidden'><BOX/></g>",
        "<g fill='none' stroke='red'><BOX stroke-width='0'/><BOX stroke-opacity='0'/><BOX stroke='none'/></g>",
        "<g fill='none'><BOX fill='red' style='fill:inherit'/><BOX fill='null' stroke='null'/></g>",
        "<BOX color='transparent' fill='currentColor'/><BOX fill='url(#missing)'/>",
        "<linearGradient id='g'><stop stop-opacity='0'/></linearGradient><BOX fill='url(#g)'/>",
        "<style>#a{fill:none}.b{fill:red}</style><BOX id='a' class='b' fill='red'/>",
        "<style>rect{fill:none ! important}</style><BOX style='fill:red'/>",
        "<style><![CDATA[/* } */g>.a,.b{--x:1;font:1em/2 'a;}';display:none}]]></style><g><BOX class='c a'/></g>",
        "<BOX style='--x:1;fill:none'/><style>@media print{polygon{fill:red}}a::after{content:'x'}</style>",
        "<defs><BOX id='a'/></defs><symbol><BOX/></symbol><use href='#a' fill='none'/>",
        "<switch><BOX requiredExtensions='x'/><g/><BOX/></switch><x:BOX xmlns:x='urn:x'/>",
        "<rect width='8'/><circle r='0'/><BOX transform='scale(0)'/><path d='M7 7z'/><BOX x='9'/>",
        "<g display='none' mask='url(#m)'><BOX style='transform:scale(2)'/></g><g filter='url(#f)'/>",
    ] {
        assert_eq!(points(&beside_triangle(other)), CORNERS, "{other}");
    }
}

#[test]
fn exported_and_pasted_forms_are_read() {
    for text in [
        "<?xml version='1.0'?><!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'><!-- it's > -->\
         <!ENTITY p '1,1 5,1'>]><svg xmlns='&ns;'><polygon points='&p;&#10;1,4'/></svg>",
        "<s:svg xmlns:s='http://www.w3.org/2000/svg'><s:g transform='none'><s:path d='M1 1H5L1 4'/></s:g></s:svg>",
        "Q&A, for x < 2:\n```svg\n<polygon inkscape:label='x' points='1,1 5,1 1,4'>\n```\nIt's done.",
        "<div><svg><text>&nbsp;</text><g visibility='hidden'><path visibility='visible' d='M1 1H5L1 4'/></g></svg></div>",
        "<svg><clipPath id='c'><path d='M0 0h4v3H0z' transform='translate(1 1)'/></clipPath>\
         <g clip-path='url(#c)'><path d='M1 1H5L1 4'/><circle cx='20' r='1'/></g></svg>",
        "<svg><symbol id='s' viewBox='0 0 8 6'><path d='M0 0H8L0 6'/></symbol>\
         <use xlink:href='#s' x='1' width='4' height='5'/></svg>",
        "<svg viewBox='20 20 1 1'><path d='M1 1H5L1 4'/></svg>",
        "<path fill='none' d='M1 1H5L1 4z'/>",
        "d='M1 1H5L1 4z'",
        "m 1 1\nl 4 0\nl -4 3\nz",
    ] {
        assert_eq!(points(text), CORNERS, "{text}");
    }
}

#[test]
fn what_could_change_the_shape_is_refused_by_name_and_line() {
    for (other, words) in [
        ("<clipPath id='c'><rect width='4' height='9'/></clipPath><BOX clip-path='url(#c)'/>", "clip"),
        ("<clipPath id='c'><circle r='7'/></clipPath><BOX clip-path='url(#c)'/>", "clip"),
        ("<BOX style='clip-path:inset(1px)'/>", "clip"),
        ("<svg width='2' height='2'><BOX/></svg>", "clip"),
        ("<g mask='url(#m)'><BOX/></g>", "mask"),
        ("<BOX filter='url(#f)'/>", "filter"),
        ("<path d='M0 0H4' style='marker:url(#m)'/>", "markers"),
        ("<style>polygon{transform:scale(2)}</style>", "transform"),
        ("<BOX transform='rotate(9)' transform-origin='center'/>", "transform"),
        ("<circle style='r:4px'/>", "CSS"),
        ("<style>@import 'a.css';</style>", "style sheet"),
        ("<?xml-stylesheet href='a.css'?>", "style sheet"),
        ("<style>@media (min-width:9px){polygon{display:none}}</style>", "@media"),
        ("<style>:not(g){fill:none}</style>", ":not"),
        ("<BOX fill='var(--x)'/>", "var("),
        ("<rect width='50%' height='3'/>", "50%"),
        ("<BOX><set attributeName='x' to='3'/></rect>", "animates"),
        ("<use href='icons.svg#a'/>", "not in this file"),
        ("<g id='g'><use href='#g'/></g>", "uses itself"),
        ("<path d='M0 0L1'/>", "path data"),
        ("<g a=1/>", "well-formed"),
    ] {
        let error = parse_points(&beside_triangle(other)).expect_err(other);
        let message = error.to_string();
        assert!(message.starts_with("line 2: ") && message.contains(words), "{other}: {message}");
        assert_eq!(error.kind(), ErrorKind::Unreadable);
    }
}

#[test]
fn relative_commands_reach_the_points_that_absolute_ones_name() {
    assert_eq!(points("M.1 0h.2v1l-.2-1z"), [[0.1, 0.0], [0.3, 0.0], [0.3, 1.0]]);
    assert_eq!(points(&format!("M0 0{}h.1v1", "m.1 0".repeat(1000))), [[100.0, 0.0], [100.1, 0.0], [100.1, 1.0]]);
    for exponent in -25..25 {
        let unit = |data: &str| data.replace('u', &format!("e{exponent}"));
        assert_eq!(points(&unit("M.1u 0h.2uv1ul-.2u-1uz")).len(), 3, "{exponent}");
        let rounded = points(&unit("M.1u .7ua.1u .1u 0 0 1 .2u 0l-.1u .6ul-.1u-.6uz"));
        assert!(rounded.len() > 10 && rounded[rounded.len() - 1][1] > 1.8 * rounded[0][1], "{exponent}");
    }
    assert_eq!(points("M1 0h1v1L1.000000000001 0z").len(), 4);
}

#[test]
fn a_file_that_expands_into_too_much_work_is_refused() {
    let doubling: String =
        (0..40).map(|n| format!("<g id='{}'><use href='#{n}'/><use href='#{n}'/></g>", n + 1)).collect();
    let reused = |first: &str| format!("<svg><defs>{first}{doubling}</defs><use href='#40'/></svg>");
    let nested = |depth| format!("{}{TRIANGLE}{}", "<g>".repeat(depth), "</g>".repeat(depth));
    for text in [
        reused("<g id='0'/>"),
        reused(&format!("<path id='0' d='M0 0{}'/>", " ".repeat(40_000))),
        format!("<!DOCTYPE svg [<!ENTITY a '{}'>]><svg>{}</svg>", "x".repeat(20_000), "&a;".repeat(20_000)),
        format!("<svg><style>a {}{{fill:none}}</style>{}</svg>", "g ".repeat(30), nested(100)),
        format!("<svg><style>{}{}</style></svg>", "a{".repeat(1000), "}".repeat(1000)),
        format!("<svg {}/>", (0..1000).map(|n| format!("a{n}='' ")).collect::<String>()),
        nested(20_000),
    ] {
        assert_eq!(parse_points(&text).unwrap_err().kind(), ErrorKind::Limit, "{text:.80}");
    }
    assert_eq!(points(&nested(120)), CORNERS);
}

const STYLED: &str = "<!DOCTYPE svg [<!ENTITY e 'fill:none'>]><svg viewBox='0 0 9 9'>\
    <style>/*a*/g>.a,[b='c']{&e;;stroke:rgb(0,0,0)!important}@media x{a{fill:url(#g) red}}</style>\
    <clipPath id='c'><rect width='90' height='90'/></clipPath><symbol id='s' viewBox='0 0 5 5'><circle cx='2' cy='2' r='1'/></symbol>\
    <g clip-path='url(#c)'><path class='a' d='m1 1s1 2 3 1t1 1a1 2 3 0 1 1 1z'/><use href='#s' width='4'/></g></svg>";

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_drawing_gives_finite_points_or_a_message(
        edits in prop::collection::vec(
            (any::<Index>(), 0..4usize, select(vec!["", "0", "e29", "e-300", "'", "<", ">", "{", "}", "(", "\\", "é", ":"])),
            1..4,
        ),
    ) {
        let mut text: Vec<char> = STYLED.chars().collect();
        for (place, length, scrap) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), scrap.chars());
        }
        if let Ok(Points::Plane(points)) = parse_points(&String::from_iter(text)) {
            prop_assert!(!points.is_empty() && points.concat().iter().all(|value| value.abs() <= 1e30));
        }
    }
}
