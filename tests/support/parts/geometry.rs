//! Reaches what no problem does of the geometry.

use ojkit::contest::*;

pub fn reach(_: &mut Input, output: &mut Output) -> io::Result {
    let (a, b) = (Point::new(0, 0), Point::new(3, 4));
    output.line((segments_meet((a, b), (b, b)), locate_in_hull(a, &minkowski_sum(&[a, b], &[b]))));
    let mut point: Vec2 = Input::new(&b"1 2"[..]).read()?;
    point += -Vec2::polar(1.0, point.angle()).rotated(1.0);
    point -= 2.0 * point.nearest_on((a.into(), (1.0, 0.0).into()));
    let (line, other) = (Line::through(a.into(), point), Line::from_equation(1.0, 1.0, 9.0));
    let corners = line.cut(&half_plane_intersection(&[other], 99.0));
    output.line((line.reflect(point), polygon_area(&corners), a.cmp_angle(b) as i8));
    let exact = enclosing_circle(&[a, b]).map(|circle| circle.rounded());
    if let Some((first, second)) = exact.zip(Circle::enclosing(&corners)) {
        output.line((first.meet_line(line), first.meet_circle(second), first.overlap_area(second)));
        output.line((first.tangents_from(point), first.common_tangents(second)));
    }
    Ok(())
}
