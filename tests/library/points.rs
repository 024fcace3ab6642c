//! Exact geometry against trying everything: on crowded grids, where points repeat and line up, and
//! with those grids stretched to the limits.

use ojkit::contest::*;
use ojkit::support::random::Random;

use crate::{Choices, refused};

/// Coordinates have at most this size.
const NEAR: i64 = 6;

fn any_points(random: &mut Random, count: usize) -> Vec<Point> {
    let sides = [random.below(NEAR as usize + 1), random.below(NEAR as usize + 1)];
    let mut any = |side: usize| random.below(2 * side + 1) as i64 - side as i64;
    (0..count).map(|_| Point::new(any(sides[0]), any(sides[1]))).collect()
}

fn clouds(seed: u64, most: usize) -> impl Iterator<Item = Vec<Point>> {
    let mut random = Random::new(seed);
    (0..=most).cycle().take(1500).map(move |count| any_points(&mut random, count))
}

/// The greatest factor that keeps them below 2^`bits`.
fn stretch(bits: u32) -> i64 {
    ((1 << bits) - 1) / NEAR
}

fn stretched(points: &[Point], bits: u32) -> Vec<Point> {
    points.iter().map(|&point| point * stretch(bits)).collect()
}

fn pairs(len: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..len).flat_map(|b| (0..b).map(move |a| (a, b)))
}

#[test]
fn angles_are_in_the_order_of_atan2() {
    let angle = |point: Point| (point.y as f64).atan2(point.x as f64);
    for points in clouds(1, 12) {
        let mut far = stretched(&points, 62);
        for (a, b) in pairs(points.len()) {
            let gap = angle(points[a]) - angle(points[b]);
            assert_eq!(far[a].cmp_angle(far[b]), (gap > 1e-9).cmp(&(gap < -1e-9)));
        }
        sort_by_angle(&mut far);
        assert!(far.is_sorted_by(|&a, &b| angle(a) < angle(b) + 1e-9));
        assert_eq!(far.sorted(), stretched(&points, 62).sorted());
    }
    let (high, higher) = (Point::new(i64::MIN, i64::MAX), Point::new(i64::MIN + 1, i64::MAX));
    assert!(higher.cmp_angle(high).is_lt());
}

#[test]
fn the_closest_and_furthest_pairs_equal_trying_every_pair() {
    let mut random = Random::new(2);
    let scattered = (0..200).map(|count| {
        let shifts = [1 + random.below(62), 1 + random.below(62)];
        let mut any = |axis: usize| (random.between(4, u64::MAX) as i64 + 1) >> shifts[axis];
        Vec::from_iter((0..count).map(|_| Point::new(any(0), any(1))))
    });
    for points in clouds(2, 25).flat_map(|points| [stretched(&points, 62), points]).chain(scattered)
    {
        let distance = |(a, b): (usize, usize)| {
            (a < b).then(|| (points[a] - points[b]).dot(points[a] - points[b]))
        };
        assert_eq!(closest_pair(&points).map(distance), pairs(points.len()).map(distance).min());
        assert_eq!(furthest_pair(&points).map(distance), pairs(points.len()).map(distance).max());
    }
}

#[test]
fn the_manhattan_tree_is_as_light_as_that_of_every_edge() {
    for points in clouds(3, 30).flat_map(|points| [stretched(&points, 40), points]) {
        let edge = |(a, b): (usize, usize)| {
            (a, b, points[a].x.abs_diff(points[b].x) + points[a].y.abs_diff(points[b].y))
        };
        let least =
            minimum_spanning_forest(points.len(), &Vec::from_iter(pairs(points.len()).map(edge)));
        let (weight, edges) = manhattan_mst(&points);
        let own =
            minimum_spanning_forest(points.len(), &Vec::from_iter(edges.iter().copied().map(edge)));
        assert_eq!(
            (weight, own.0, own.1.len(), edges.len()),
            (least.0, least.0, least.1.len(), least.1.len())
        );
    }
}

#[test]
fn a_unions_area_equals_counting_squares() {
    let rectangles =
        |corners: &[Point]| Vec::from_iter(corners.chunks_exact(2).map(|two| (two[0], two[1])));
    for corners in clouds(4, 16) {
        let covers =
            |&(a, b): &(Point, Point), x, y| (a.x <= x) != (b.x <= x) && (a.y <= y) != (b.y <= y);
        let squares = (-NEAR..NEAR).flat_map(|x| (-NEAR..NEAR).map(move |y| (x, y)));
        let count = squares
            .filter(|&(x, y)| rectangles(&corners).iter().any(|one| covers(one, x, y)))
            .count() as i128;
        assert_eq!(union_area(&rectangles(&corners)), count);
        assert_eq!(
            union_area(&rectangles(&stretched(&corners, 62))),
            count * (stretch(62) as i128).pow(2)
        );
    }
}

/// By the triangle inequality, which on so small a grid rounding cannot blur.
fn is_between(point: Point, a: Point, b: Point) -> bool {
    let [point, a, b] = [point, a, b].map(Vec2::from);
    a.distance(point) + point.distance(b) < a.distance(b) + 1e-9
}

#[test]
fn segments_meet_where_solving_for_the_crossing_says() {
    for points in clouds(5, 40).filter(|points| points.len() > 3) {
        for (four, far) in points.windows(4).zip(stretched(&points, 62).windows(4)) {
            let &[a, b, c, d] = four else { unreachable!() };
            let touch = is_between(a, c, d)
                || is_between(b, c, d)
                || is_between(c, a, b)
                || is_between(d, a, b);
            let share =
                |top: i128| (0.0..=1.0).contains(&(top as f64 / (b - a).cross(d - c) as f64));
            let cross = share((c - a).cross(d - c)) && share((c - a).cross(b - a));
            assert_eq!(
                segments_meet((far[0], far[1]), (far[2], far[3])),
                touch || cross,
                "{four:?}"
            );
            assert_eq!(on_segment(far[0], (far[1], far[2])), is_between(a, b, c));
        }
    }
}

#[test]
fn a_point_is_in_a_polygon_that_winds_round_it_an_odd_number_of_times() {
    let by_angles = |point: Point, corners: &[Point]| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let turn = |(&a, &b): (&Point, &Point)| {
            ((a - point).cross(b - point) as f64).atan2((a - point).dot(b - point) as f64)
        };
        let windings =
            (sides.clone().map(turn).sum::<f64>() / std::f64::consts::TAU).round() as i64;
        match sides.clone().any(|(&a, &b)| is_between(point, a, b)) {
            true => Location::Boundary,
            false => [Location::Outside, Location::Inside][windings as usize % 2],
        }
    };
    for (corners, points) in clouds(6, 9).zip(clouds(7, 30)) {
        let (hull, far) = (convex_hull(&corners), |points: &[Point]| stretched(points, 62));
        for (&point, far_point) in points.iter().zip(far(&points)) {
            assert_eq!(locate_in_polygon(far_point, &far(&corners)), by_angles(point, &corners));
            assert_eq!(locate_in_hull(far_point, &far(&hull)), by_angles(point, &hull));
        }
    }
}

#[test]
fn a_minkowski_sum_is_the_hull_of_every_sum() {
    for (a, b) in clouds(8, 8).zip(clouds(9, 9)) {
        let sums = Vec::from_iter(a.iter().flat_map(|&p| b.iter().map(move |&q| p + q)));
        assert_eq!(
            minkowski_sum(&stretched(&a, 62), &stretched(&b, 62)),
            stretched(&convex_hull(&sums), 62)
        );
    }
}

#[test]
fn an_enclosing_circle_is_the_least_through_two_or_three_points() {
    for points in clouds(10, 9) {
        let (reals, far) =
            (Vec::from_iter(points.iter().map(|&point| Vec2::from(point))), stretched(&points, 30));
        let mut centers = reals.clone();
        for (a, b) in pairs(reals.len()).map(|(a, b)| (reals[a], reals[b])) {
            // Along the bisector of a and b, to where c is as far as they are.
            let (middle, normal) = ((a + b) / 2.0, (b - a).perpendicular());
            let third =
                |&c: &Vec2| middle + normal * ((c - a).dot(c - b) / (2.0 * normal.dot(c - a)));
            centers.extend(
                reals
                    .iter()
                    .map(third)
                    .chain([middle])
                    .filter(|center| center.length().is_finite()),
            );
        }
        let reach =
            |center: Vec2| reals.iter().map(|point| point.distance(center)).fold(0.0, f64::max);
        let Some(center) = centers.into_iter().min_by_key(|&center| Real::from(reach(center)))
        else {
            assert!(enclosing_circle(&far).is_none() && Circle::enclosing(&reals).is_none());
            continue;
        };
        let (exact, scale) = (enclosing_circle(&far).unwrap(), stretch(30) as f64);
        let far_reals = Vec::from_iter(reals.iter().map(|&point| point * scale));
        let found = [
            (Circle::enclosing(&reals), 1.0),
            (Circle::enclosing(&far_reals), scale),
            (Some(exact.rounded()), scale),
        ];
        for (circle, scale) in found.map(|(circle, scale)| (circle.unwrap(), scale)) {
            assert!(
                (circle.center / scale).distance(center) < 1e-7
                    && (circle.radius / scale - reach(center)).abs() < 1e-9
            );
        }
        for (real, &point) in reals.iter().zip(&far) {
            let is_on = reach(center) - real.distance(center) < 1e-9;
            assert_eq!(
                exact.locate(point),
                if is_on { Location::Boundary } else { Location::Inside }
            );
        }
    }
}

#[test]
fn coordinates_past_a_limit_are_refused() {
    let (zero, far) = (Point::default(), Point::new(0, -1 << 62));
    refused("2^62", || closest_pair(&[far]));
    refused("2^62", || furthest_pair(&[far]));
    refused("2^62", || minkowski_sum(&[zero], &[far]));
    refused("2^62", || union_area(&[(zero, far)]));
    refused("2^62", || segments_meet((zero, zero), (zero, far)));
    refused("2^62", || locate_in_polygon(far, &[zero]));
    refused("2^62", || locate_in_hull(zero, &[zero, far, zero]));
    refused("2^40", || manhattan_mst(&[Point::new(1 << 40, 0)]));
    refused("2^30", || enclosing_circle(&[Point::new(1 << 30, 0)]));
    refused("2^30", || enclosing_circle(&[zero]).unwrap().locate(far));
}
