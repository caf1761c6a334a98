//! The crate as a game uses it. This is one program, so that the core is linked once.

mod controls;
mod director;
mod rigs;
mod scenes;

use dollygrip::{mint::Point3, Frame, Viewport};

const DT: f64 = 1.0 / 60.0;
/// The third-person preset's pivot above the feet, and its boom.
const HEIGHT: f64 = 1.5;
const BOOM: f64 = 4.0;

fn viewport() -> Viewport {
    Viewport::new(1600.0, 900.0)
}

fn frame<'a>() -> Frame<'a> {
    Frame::new(DT, viewport())
}

#[track_caller]
fn assert_near(actual: impl Into<f64>, expected: f64) {
    let actual = actual.into();
    assert!(
        (actual - expected).abs() < 1e-4,
        "{actual} is not {expected}"
    );
}

#[track_caller]
fn assert_at(actual: Point3<f64>, expected: [f64; 3]) {
    let [x, y, z] = expected;
    let gap = (actual.x - x).hypot(actual.y - y).hypot(actual.z - z);
    assert!(gap < 1e-4, "{actual:?} is not {expected:?}");
}
