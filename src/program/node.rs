//! The search tree of a fit: every try, and whether the program placed a queen there.

use std::collections::BTreeSet;
use std::ops::Range;

use super::calls::{Calls, Gain, Stop};
use super::event::Value;
use super::fit::Fit;
use super::tries::Try;
use crate::board::{Conflict, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attacker {
    pub row: u8,
    pub conflict: Conflict,
}

/// The first of the queens, one for each row from the top, that attacks `col` in the next row.
pub fn attacker(queens: &[u8], col: u8) -> Option<Attacker> {
    let row = queens.len() as u8;
    let square = Square { row, col };
    (0..).zip(queens).find_map(|(row, &col)| {
        let conflict = Square { row, col }.conflict(square)?;
        Some(Attacker { row, conflict })
    })
}

/// When something happened, and the line to name for it.
#[derive(Clone, Copy, Debug)]
pub struct When {
    pub at: usize,
    pub line: u32,
}

#[derive(Debug)]
pub struct Node {
    pub col: u8,
    /// Its line is the one that chose the column.
    pub tried: When,
    /// `None` if the recording ends first.
    pub decided: Option<When>,
    pub placement: Option<Placement>,
}

#[derive(Debug)]
pub struct Placement {
    pub next: Row,
    /// For the last row: when the program took note of the full board.
    pub counted: usize,
    pub lifted: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Row {
    pub nodes: Vec<Node>,
    /// When its loop was over. `None` if it had none, or the recording ends first.
    pub finished: Option<When>,
}

/// The first row of each search that the program makes.
pub fn rows(calls: &Calls, fit: &Fit) -> Vec<Row> {
    let mut reader = Reader {
        calls,
        fit,
        habits: Habits::default(),
    };
    reader.learn();
    match &fit.outside {
        Some(tries) => vec![reader.row(tries, None, &mut Vec::new())],
        None => (reader.root_visits())
            .map(|visit| reader.row(&fit.tries[visit], Some(visit), &mut Vec::new()))
            .collect(),
    }
}

/// How the program behaves above the last row, where a placement shows by the tries below it.
#[derive(Default)]
struct Habits<'a> {
    loop_lines: BTreeSet<u32>,
    /// It calls first, and the call returns at once if the square is attacked.
    tests_on_entry: bool,
    calls_on_last_row: bool,
    prune_lines: BTreeSet<u32>,
    /// From the try to the deeper call.
    place_lines: BTreeSet<u32>,
    /// From the deeper call to its first try.
    entry_lines: BTreeSet<u32>,
    /// What grows whether or not there is a solution, such as a count of tries.
    routine: BTreeSet<Gain<'a>>,
}

struct Reader<'a> {
    calls: &'a Calls<'a>,
    fit: &'a Fit<'a>,
    habits: Habits<'a>,
}

fn lines(stops: &[Stop]) -> impl Iterator<Item = u32> {
    stops.iter().map(|stop| stop.line)
}

impl<'a> Reader<'a> {
    fn root_visits(&self) -> impl Iterator<Item = usize> + use<'a> {
        let roots = self.fit.recursion.roots.iter().take(self.fit.roots);
        roots.filter_map(|root| root.visit)
    }

    fn learn(&mut self) {
        for tries in &self.fit.tries {
            if let [first, .., last] = tries.as_slice() {
                let turns = first.stops.start..last.stops.start;
                let stops = &self.calls.all[first.call].stops[turns];
                self.habits.loop_lines.extend(lines(stops));
            }
        }
        let mut upper = Vec::new();
        match &self.fit.outside {
            Some(tries) => self.gather(tries, &mut Vec::new(), &mut upper),
            None => {
                for visit in self.root_visits() {
                    self.gather(&self.fit.tries[visit], &mut Vec::new(), &mut upper);
                }
            }
        }
        let returns_early = |&(tried, is_attacked): &(&Try, bool)| {
            is_attacked && self.has_returned_early(tried) && !self.has_succeeded(tried)
        };
        self.habits.tests_on_entry = upper.iter().any(returns_early);
        for (tried, _) in upper {
            self.learn_from(tried);
        }
    }

    /// Lists the tries above the last row, each with whether it is attacked.
    fn gather(&mut self, tries: &'a [Try], queens: &mut Vec<u8>, upper: &mut Vec<(&'a Try, bool)>) {
        for tried in tries {
            if self.is_last_row(queens) {
                self.habits.calls_on_last_row |= tried.descent.is_some();
            } else {
                upper.push((tried, attacker(queens, tried.col).is_some()));
                queens.push(tried.col);
                self.gather(self.below(tried), queens, upper);
                queens.pop();
            }
        }
    }

    fn learn_from(&mut self, tried: &Try) {
        let (own, entry, mut during) = (self.own(tried), self.entry(tried), self.during(tried));
        match tried.descent {
            Some(descent) if self.is_placed_above(tried) => {
                let before = &own[..=descent.stop - tried.stops.start];
                self.habits.place_lines.extend(lines(before));
                self.habits.entry_lines.extend(lines(entry));
                during.end = match self.below(tried).first() {
                    Some(next) => self.own(next)[0].event,
                    None => descent.stop(self.calls).event,
                };
            }
            _ if self.is_over(tried) => {
                let ran = lines(own).chain(lines(entry));
                self.habits.prune_lines.extend(ran);
            }
            _ => return,
        }
        let gains = self.calls.effects(during).map(|effect| effect.gain);
        self.habits.routine.extend(gains);
    }

    fn is_last_row(&self, queens: &[u8]) -> bool {
        queens.len() + 1 == usize::from(self.fit.n)
    }

    fn below(&self, tried: &Try) -> &'a [Try] {
        let visit = tried.descent.and_then(|descent| descent.visit);
        visit.map_or(&[], |visit| &self.fit.tries[visit])
    }

    fn own(&self, tried: &Try) -> &'a [Stop] {
        &self.calls.all[tried.call].stops[tried.stops.clone()]
    }

    /// What the deeper call runs before its first try.
    fn entry(&self, tried: &Try) -> &'a [Stop] {
        let Some(descent) = tried.descent else {
            return &[];
        };
        let stops = &self.calls.all[descent.callee].stops;
        match self.below(tried).first() {
            Some(next) if next.call == descent.callee => &stops[..next.stops.start],
            _ => stops,
        }
    }

    /// When the call that makes the try reaches this stop, or else returns.
    fn time_of(&self, tried: &Try, stop: usize) -> Option<usize> {
        let call = &self.calls.all[tried.call];

        call.stops.get(stop).map(|stop| stop.event).or(call.end)
    }

    fn is_over(&self, tried: &Try) -> bool {
        self.time_of(tried, tried.stops.end).is_some()
    }

    fn during(&self, tried: &Try) -> Range<usize> {
        let end = self.time_of(tried, tried.stops.end);
        self.own(tried)[0].event..end.unwrap_or(usize::MAX)
    }

    fn reaches_loop(&self, visit: usize) -> bool {
        let stops = &self.calls.all[self.fit.recursion.visits[visit].call].stops;
        !self.fit.tries[visit].is_empty()
            || lines(stops).any(|line| self.habits.loop_lines.contains(&line))
    }

    fn has_returned_early(&self, tried: &Try) -> bool {
        tried.descent.is_some_and(|descent| {
            self.calls.all[descent.callee].end.is_some()
                && !descent.visit.is_some_and(|visit| self.reaches_loop(visit))
        })
    }

    fn has_succeeded(&self, tried: &Try) -> bool {
        (tried.descent).is_some_and(|descent| self.calls.all[descent.callee].succeeded)
    }

    fn is_placed_above(&self, tried: &Try) -> bool {
        tried.descent.is_some_and(|descent| {
            !self.habits.tests_on_entry || descent.visit.is_some_and(|v| self.reaches_loop(v))
        })
    }

    /// When, during the try, the program counted, kept, yielded or printed something.
    fn counted(&self, tried: &Try) -> Option<usize> {
        let callee = tried.descent.map(|descent| descent.callee);
        let during = self.during(tried);
        // The variable of an inner loop grows too.
        let is_older = |owner: usize, name| {
            self.calls.all[owner]
                .value(name, during.start)
                .is_some_and(|value| *value != Value::Other)
        };
        let mut effects = self.calls.effects(during.clone());
        let found = effects.find(|effect| {
            let is_own = match effect.gain {
                Gain::Variable(name) => {
                    is_older(effect.owner, name) && name != self.fit.variable.name
                }
                Gain::Yield(_) => effect.owner == callee.unwrap_or(tried.call),
                Gain::Print(_) => true,
            };
            is_own && !self.habits.routine.contains(&effect.gain)
        });
        found.map(|effect| effect.event + 1)
    }

    /// Nothing follows the last row, so the lines that ran and their effects must tell.
    fn is_placed_last(&self, tried: &Try, is_attacked: bool) -> bool {
        let habits = &self.habits;
        let has_pruned = !habits.prune_lines.is_empty();
        // Two rows are too few to show a test on entry.
        let may_test_on_entry = habits.tests_on_entry || self.fit.n == 2;
        if habits.calls_on_last_row && !(may_test_on_entry && tried.descent.is_some()) {
            return tried.descent.is_some();
        }
        let ran = lines(self.own(tried)).chain(lines(self.entry(tried)));
        let unlike_prune: Vec<_> = ran.filter(|l| !habits.prune_lines.contains(l)).collect();
        let is_placing = |line| {
            habits.place_lines.contains(line)
                || (tried.descent.is_some() && habits.entry_lines.contains(line))
        };
        if self.counted(tried).is_some() || self.has_succeeded(tried) {
            true
        } else if is_attacked {
            has_pruned && unlike_prune.iter().any(is_placing)
        } else {
            !unlike_prune.is_empty()
        }
    }

    fn row(&self, tries: &[Try], visit: Option<usize>, queens: &mut Vec<u8>) -> Row {
        let finished = visit.filter(|&v| self.reaches_loop(v)).and_then(|visit| {
            let call = &self.calls.all[self.fit.recursion.visits[visit].call];
            let mut ran = lines(&call.stops);
            let in_loop = ran.by_ref().filter(|l| self.habits.loop_lines.contains(l));
            Some(When {
                at: call.end?,
                line: in_loop.last().or(lines(&call.stops).last())?,
            })
        });
        let nodes = tries.iter().map(|tried| self.node(tried, queens));
        Row {
            nodes: nodes.collect(),
            finished,
        }
    }

    fn node(&self, tried: &Try, queens: &mut Vec<u8>) -> Node {
        let is_placed = if self.is_last_row(queens) {
            self.is_placed_last(tried, attacker(queens, tried.col).is_some())
        } else {
            self.is_placed_above(tried)
        };
        let stops = &self.calls.all[tried.call].stops;
        Node {
            col: tried.col,
            tried: When {
                at: stops[tried.stops.start].shown(),
                line: stops[tried.stops.start.saturating_sub(1)].line,
            },
            decided: if is_placed {
                Some(self.placed(tried))
            } else {
                self.pruned(tried)
            },
            placement: is_placed.then(|| self.placement(tried, queens)),
        }
    }

    fn placement(&self, tried: &Try, queens: &mut Vec<u8>) -> Placement {
        let mut next = Row::default();
        if !self.is_last_row(queens) {
            queens.push(tried.col);
            let visit = tried.descent.and_then(|descent| descent.visit);
            next = self.row(self.below(tried), visit, queens);
            queens.pop();
        }
        let (last, lifted) = match tried.descent {
            Some(descent) => {
                let end = self.calls.all[descent.callee].end;
                (end, end.map(|end| end + 1))
            }
            None => {
                let end = self.time_of(tried, tried.stops.end);
                (end, end)
            }
        };
        let counted = self
            .is_last_row(queens)
            .then(|| self.counted(tried))
            .flatten();
        Placement {
            next,
            counted: counted.into_iter().chain(last).min().unwrap_or(0),
            lifted,
        }
    }

    /// The deeper call, the end of its test on entry, or the first line that no prune runs.
    fn placed(&self, tried: &Try) -> When {
        let (own, entry) = (self.own(tried), self.entry(tried));
        let is_past_test = |stop: &Stop| !self.habits.prune_lines.contains(&stop.line);
        if let (Some(index @ 1..), true) = (
            entry.iter().position(is_past_test),
            self.habits.tests_on_entry,
        ) {
            return When {
                at: entry[index].event,
                line: entry[index - 1].line,
            };
        }
        let stop = match tried.descent {
            Some(descent) => descent.stop(self.calls),
            None => own.iter().copied().find(is_past_test).unwrap_or(own[0]),
        };
        When {
            at: stop.shown(),
            line: stop.line,
        }
    }

    /// The end of the test: the last line that a placement would have run too.
    fn pruned(&self, tried: &Try) -> Option<When> {
        if let Some(descent) = tried.descent {
            let is_shared = |line: &u32| self.habits.entry_lines.contains(line);
            let shared = lines(self.entry(tried)).filter(is_shared).last();
            return Some(When {
                at: self.calls.all[descent.callee].end?,
                line: shared.unwrap_or(descent.stop(self.calls).line),
            });
        }
        let own = self.own(tried);
        let is_shared = |stop: &Stop| self.habits.place_lines.contains(&stop.line);
        let test = own.iter().rposition(is_shared).unwrap_or(0);
        let after = self.time_of(tried, tried.stops.start + test + 1)?;
        Some(When {
            at: after,
            line: own[test].line,
        })
    }
}
