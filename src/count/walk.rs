use super::half::Prefix;

/// A depth-first walk over the prefixes of a half, which can pause and say how far it is.
#[derive(Default)]
pub struct Walk {
    /// Each with its share of the walk: an equal part of its parent's.
    waiting: Vec<(Prefix, f64)>,
    current_share: f64,
}

impl Walk {
    pub fn restart(&mut self, root: Option<Prefix>) {
        self.waiting.clear();
        self.waiting.extend(root.map(|root| (root, 1.0)));
    }

    pub fn next_prefix(&mut self) -> Option<Prefix> {
        let (prefix, share) = self.waiting.pop()?;
        self.current_share = share;
        Some(prefix)
    }

    /// Goes on below the prefix that was just taken, instead of skipping its children.
    pub fn descend(&mut self, prefix: Prefix) {
        let share = self.current_share / prefix.children().count() as f64;
        self.waiting
            .extend(prefix.children().map(|child| (child, share)));
    }

    pub fn is_over(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn share_left(&self) -> f64 {
        self.waiting.iter().map(|(_, share)| share).sum()
    }
}
