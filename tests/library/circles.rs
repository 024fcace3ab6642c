//! Geometry in reals. Figures are drawn on a small grid, where integers tell what touches, and are
//! then turned and moved, so that rounding must not change that.

use std::f64::consts::PI;

use ojkit::contest::*;
use ojkit::support::random::Random;

use crate::{Choices, refused};

fn any_point(random: &mut Random) -> Point {
    Point::new(random.below(11) as i64 - 5, random.below(11) as i64 - 5)
}

/// A rigid motion, which is now and then none.
fn any_motion(random: &mut Random) -> impl Fn(Point) -> Vec2 + use<> {
    let amount = random.below(4) as f64 * random.below(300) as f64;
    move |point| Vec2::from(point).rotated(amount) + Vec2::polar(amount, amount / 3.0)
}

fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-7, "{found} is not {expected}");
}

#[test]
fn lines_agree_with_integers() {
    let mut random = Random::new(1);
    for _ in 0..20_000 {
        let ([a, b, c, d], moved) =
            ([(); 4].map(|()| any_point(&mut random)), any_motion(&mut random));
        let area = (b - a).cross(c - a);
        let circle = Circle::through(moved(a), moved(b), moved(c));
        assert_eq!(circle.is_some(), area != 0);
        assert!(circle.is_none_or(|circle| {
            [a, b, c].iter().all(|&on| circle.locate(moved(on)) == Location::Boundary)
        }));
        let nearest = moved(c).nearest_on((moved(a), moved(b)));
        let steps = (0..=40).map(|step| moved(a) + (moved(b) - moved(a)) * (step as f64 / 40.0));
        assert!(
            steps
                .map(|on| on.distance(moved(c)))
                .all(|distance| distance > nearest.distance(moved(c)) - 1e-9)
        );
        assert_near(
            moved(a).distance(nearest) + nearest.distance(moved(b)),
            moved(a).distance(moved(b)),
        );
        if a == b || c == d {
            continue;
        }
        let (line, other) = (Line::through(moved(a), moved(b)), Line::through(moved(c), moved(d)));
        assert_eq!(line.side(moved(c)), area.cmp(&0));
        assert_near(line.offset(moved(c)), area as f64 / Vec2::from(b - a).length());
        assert_near(line.project(moved(c)).distance(moved(c)), line.offset(moved(c)).abs());
        assert_near(line.offset(line.reflect(moved(c))), -line.offset(moved(c)));
        assert_eq!(line.meet(other).is_some(), (b - a).cross(d - c) != 0);
        assert!(line.meet(other).is_none_or(|at| line.side(at).is_eq() && other.side(at).is_eq()));
    }
}

#[test]
fn circles_meet_and_touch_as_integers_say() {
    let mut random = Random::new(2);
    for _ in 0..20_000 {
        let ([a, b, c], moved) =
            ([(); 3].map(|()| any_point(&mut random)), any_motion(&mut random));
        let (r, s, apart) = (random.below(7) as i128, random.below(7) as i128, (a - b).dot(a - b));
        let (first, second) = (Circle::new(moved(a), r as f64), Circle::new(moved(b), s as f64));
        let on = |circle: Circle, point: Vec2| assert_eq!(circle.locate(point), Location::Boundary);
        // 0, 1 or 2 as the first is below, at or above the second.
        let count = |a: i128, b: i128| (a.cmp(&b) as isize + 1) as usize;
        let unless_concentric = |count: usize| count * (a != b) as usize;

        let meetings = first.meet_circle(second);
        let expected = count(apart, (r - s).pow(2)).min(count((r + s).pow(2), apart));
        assert_eq!(meetings.len(), unless_concentric(expected));
        meetings
            .iter()
            .for_each(|&point| [first, second].into_iter().for_each(|circle| on(circle, point)));

        let tangents = first.common_tangents(second);
        let inner = if r * s == 0 { 0 } else { count(apart, (r + s).pow(2)) };
        let outer = count(apart, (r - s).pow(2)).min(if r + s == 0 { 1 } else { 2 });
        assert_eq!(tangents.len(), unless_concentric(outer + inner));
        for (start, end) in tangents {
            on(first, start);
            on(second, end);
            assert_near((end - start).dot(start - first.center), 0.0);
            assert_near((end - start).dot(end - second.center), 0.0);
        }
        let touching = first.tangents_from(moved(b));
        assert_eq!(
            touching.len(),
            unless_concentric(count(apart, r * r).min(if r == 0 { 1 } else { 2 }))
        );
        touching
            .iter()
            .for_each(|&point| assert_near((moved(b) - point).dot(point - first.center), 0.0));

        if b != c {
            let line = Line::through(moved(b), moved(c));
            let meetings = first.meet_line(line);
            assert_eq!(
                meetings.len(),
                count(r * r * (c - b).dot(c - b), (c - b).cross(a - b).pow(2))
            );
            meetings.iter().for_each(|&point| on(first, point));
            assert!(meetings.iter().all(|&point| line.side(point).is_eq()));
        }
    }
}

#[test]
fn a_thin_triangle_has_one_circle_from_whichever_corner() {
    let mut corners =
        [(0.0, 0.0), (700000001.0, 900000011.0), (700000002.0, 900000011.0)].map(Vec2::from);
    // The short side is 1, so the diameter is the product of the others over the height.
    let radius = corners[1].length() * corners[2].length() / corners[1].y / 2.0;
    for _ in 0..3 {
        corners.rotate_left(1);
        assert_near(
            Circle::through(corners[0], corners[1], corners[2]).unwrap().radius / radius / 1e-3,
            1e3,
        );
    }
}

#[test]
fn what_rounds_to_zero_prints_with_no_sign() {
    assert_eq!(
        format!("{:.2} {:.2}", Vec2::new(-0.0, -0.004), Vec2::new(-0.006, 1.0)),
        "0.00 0.00 -0.01 1.00"
    );
}

#[test]
fn an_overlap_equals_adding_up_thin_strips() {
    let mut random = Random::new(3);
    for _ in 0..300 {
        let [a, b] =
            [(); 2].map(|()| Circle::new(any_point(&mut random).into(), random.below(8) as f64));
        let strip = |step: i32| {
            let half = |circle: Circle| {
                (circle.radius.powi(2) - (step as f64 / 500.0 - circle.center.x).powi(2))
                    .max(0.0)
                    .sqrt()
            };
            let top = (a.center.y + half(a)).min(b.center.y + half(b));
            (top - (a.center.y - half(a)).max(b.center.y - half(b))).max(0.0) / 500.0
        };
        assert!((a.overlap_area(b) - (-6500..6500).map(strip).sum::<f64>()).abs() < 2e-3);
    }
    assert_near(
        Circle::new(Vec2::default(), 2.0).overlap_area(Circle::new(Vec2::default(), 2.0)),
        4.0 * PI,
    );
}

#[test]
fn half_planes_equal_cutting_a_square_by_each() {
    let (mut random, mut filled) = (Random::new(4), 0);
    for count in (0..12).cycle().take(30_000) {
        let (moved, bound) = (any_motion(&mut random), [3.0, 2000.0, 1e9][random.below(3)]);
        let inside = any_point(&mut random);
        let ends = (0..count)
            .map(|_| (any_point(&mut random), any_point(&mut random), random.below(9) > 0));
        let facing = |(a, b, is_kind): (Point, Point, bool)| {
            if is_kind && (b - a).cross(inside - a) < 0 { (b, a) } else { (a, b) }
        };
        let ends = ends.map(facing).filter(|(a, b)| a != b);
        let lines = Vec::from_iter(ends.map(|(a, b)| Line::through(moved(a), moved(b))));
        let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|corner| Vec2::from(corner) * bound);
        let cut =
            polygon_area(&lines.iter().fold(square.to_vec(), |corners, line| line.cut(&corners)));
        let corners = half_plane_intersection(&lines, bound);
        let extent = corners.iter().map(|corner| corner.length()).fold(1e3, f64::max);
        let slack = 1e-9 + 1e-12 * bound * extent;
        assert!(
            (polygon_area(&corners) - cut).abs() <= slack
                || corners.is_empty() && cut < 1e-12 * bound * bound,
            "{lines:?}"
        );
        assert!(
            corners.is_empty() || corners.len() > 2 && polygon_area(&corners) > 1e-9,
            "{lines:?}"
        );
        assert!(
            corners.iter().all(|&corner| lines
                .iter()
                .all(|line| line.offset(corner) > -1e-12 * extent * 10.0))
        );
        filled += !corners.is_empty() as usize;
    }
    assert!((10_000..28_000).contains(&filled), "{filled}");
}

#[test]
fn misuse_is_refused() {
    let zero = Vec2::default();
    refused("no direction", || Line::through(zero, zero));
    refused("no direction", || Line::from_equation(0.0, 0.0, 1.0));
    refused("negative", || Circle::new(zero, -1.0));
    refused("finite", || half_plane_intersection(&[], f64::INFINITY));
}
