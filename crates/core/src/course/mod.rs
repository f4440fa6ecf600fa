//! The tools for the two course assignments. They stand above the rest of the crate, which imports
//! nothing from here.
//!
//! They are about those assignments and a teacher's variations, so they alone may ask which kind a
//! world is, and they refuse any other. [`grading`] stands on [`compare`], that on [`output`], and all
//! on [`canvas`].

mod canvas;
pub mod compare;
pub mod grading;
mod output;
pub mod rubric;

impl crate::Recording {
    /// Whether every frame is the course's own sand.
    #[doc(hidden)]
    pub fn is_course_sand(&self) -> bool {
        matches!(self.start(), crate::World::Sand(_)) && self.keeps_its_setting()
    }
}
