//! One runner of a race: a search that is moved by tries or by work rather than by steps.

use crate::search::{Phase, Search};
use crate::space::SearchSpace;
use crate::stats::Stats;
use crate::timeline::{Budget, Index};

/// Walking this far is quicker than sizing a subtree that may prove too large to skip.
const WALKING_DISTANCE: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Or the end, on a board that has no solution.
    FirstSolution,
    End,
}

/// What a race gives every lane equally much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Tries,
    Work,
}

pub struct Lane {
    search: Search,
    goal: Goal,
    measure: Measure,
    index: Index,
}

impl Lane {
    /// `None` unless the board is within the strategy's limit.
    pub fn new(space: SearchSpace, goal: Goal, measure: Measure) -> Option<Self> {
        Some(Self {
            search: Search::new(space)?,
            goal,
            measure,
            index: Index::default(),
        })
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn is_finished(&self) -> bool {
        self.goal.is_met(&self.search)
    }

    /// Moves on to the goal if `allowance` is enough for that, or else to the last verdict or
    /// solution that it pays for. False if the budget ran out first.
    pub fn advance(&mut self, allowance: u64, mut budget: Budget) -> bool {
        loop {
            let Some(left) = allowance.checked_sub(self.measure.of(self.search.stats())) else {
                self.back_to_verdict();
                return true;
            };
            if self.is_finished() || budget <= 0 {
                return self.is_finished();
            }
            budget -= 4;
            if !self.skip(left, &mut budget) {
                self.search.forward();
            }
        }
    }

    fn skip(&mut self, left: u64, budget: &mut Budget) -> bool {
        let search = &self.search;
        if search.phase() != Phase::Place || left < WALKING_DISTANCE {
            return false;
        }
        let size = self
            .index
            .quick_size(search.space(), search.board(), budget);
        let size = size.filter(|size| {
            self.measure.of(*size) < left && (self.goal == Goal::End || size.solutions == 0)
        });
        size.map(|size| self.search.skip_subtree(size)).is_some()
    }

    fn back_to_verdict(&mut self) {
        let is_verdict = |phase| matches!(phase, Phase::Place | Phase::Prune | Phase::Solution);
        while self.search.back() && !is_verdict(self.search.phase()) {}
    }
}

impl Measure {
    pub fn of(self, stats: Stats) -> u64 {
        match self {
            Self::Tries => stats.tries,
            Self::Work => stats.work,
        }
    }
}

impl Goal {
    fn is_met(self, search: &Search) -> bool {
        match search.phase() {
            Phase::Solution => self == Self::FirstSolution,
            phase => phase == Phase::Done,
        }
    }
}
