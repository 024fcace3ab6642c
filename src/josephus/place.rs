/// Where one person sits while `size` people remain, counted from 0 at whoever says "1".
///
/// One turn earlier the count began `step` seats further back, so the same person sat at
/// `(seat + step) % (size + 1)`. Growing the circle that way finds their original seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place {
    pub(super) size: u64,
    pub(super) seat: u64,
}
