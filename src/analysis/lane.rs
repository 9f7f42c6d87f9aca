//! One runner of a race: a search that is moved by tries rather than by steps.

use crate::search::{Phase, Search};
use crate::space::SearchSpace;
use crate::timeline::{Budget, Index};

/// Walking this many tries is quicker than sizing a subtree that may prove too large to skip.
const WALKING_DISTANCE: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Or the end, on a board that has no solution.
    FirstSolution,
    End,
}

pub struct Lane {
    search: Search,
    goal: Goal,
    index: Index,
}

impl Lane {
    /// `None` unless the board is within the strategy's limit.
    pub fn new(space: SearchSpace, goal: Goal) -> Option<Self> {
        Some(Self {
            search: Search::new(space)?,
            goal,
            index: Index::default(),
        })
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn is_finished(&self) -> bool {
        self.goal.is_met(&self.search)
    }

    /// Moves on to the verdict on try number `tries`, or to the goal if that needs no more
    /// tries than those. False if the budget ran out first.
    pub fn advance(&mut self, tries: u64, mut budget: Budget) -> bool {
        while !self.is_finished() {
            let left = tries.saturating_sub(self.search.stats().tries);
            if left == 0 && !matches!(self.search.phase(), Phase::Try | Phase::Inspect(_)) {
                self.coast();
                break;
            }
            if budget <= 0 {
                return false;
            }
            budget -= 4;
            if !self.skip(left, &mut budget) {
                self.search.forward();
            }
        }
        true
    }

    fn skip(&mut self, tries_left: u64, budget: &mut Budget) -> bool {
        let search = &self.search;
        if search.phase() != Phase::Place || tries_left < WALKING_DISTANCE {
            return false;
        }
        let size = self
            .index
            .quick_size(search.space(), search.board(), budget);
        let size = size.filter(|size| {
            size.tries < tries_left && (self.goal == Goal::End || size.solutions == 0)
        });
        size.map(|size| self.search.skip_subtree(size)).is_some()
    }

    /// Takes the steps that cost no try, as far as they lead to a solution or the end.
    fn coast(&mut self) {
        let mut ahead = self.search.clone();
        while !self.is_finished() && ahead.forward() && ahead.phase() != Phase::Try {
            if matches!(ahead.phase(), Phase::Solution | Phase::Done) {
                self.search = ahead.clone();
            }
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
