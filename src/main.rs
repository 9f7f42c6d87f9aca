//! The command: prints the number of solutions, as an online judge expects it.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, thread};

use nqueens::count::{Counter, MAX_N, chunk_count, chunk_tasks};

/// More input than this is not a board size, and might never end.
const INPUT_LIMIT: u64 = 4096;

/// A count that is over sooner shows no progress.
const QUIET_START: Duration = Duration::from_millis(500);

fn main() -> ExitCode {
    let printed = answer().and_then(|text| {
        writeln!(io::stdout(), "{text}").map_err(|error| format!("cannot print: {error}"))
    });
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            // `eprintln!` would panic where standard error is full or closed.
            let _ = writeln!(io::stderr(), "nqueens: {message}");
            ExitCode::FAILURE
        }
    }
}

fn answer() -> Result<String, String> {
    let args: Vec<_> = env::args_os().skip(1).collect();
    let text = match args.as_slice() {
        _ if args.iter().any(|arg| arg == "--help" || arg == "-h") => return Ok(help()),
        _ if args.iter().any(|arg| arg == "--version" || arg == "-V") => {
            return Ok(format!("nqueens {}", env!("CARGO_PKG_VERSION")));
        }
        [] => read_input().map_err(|error| format!("cannot read standard input: {error}"))?,
        [arg] => arg.to_string_lossy().into_owned(),
        _ => return Err(format!("expected one N, got {} arguments", args.len())),
    };
    Ok(count_on_all_cores(parse_n(&text)?).to_string())
}

fn help() -> String {
    format!(
        "Counts the ways to place N queens on an N by N board so that none attacks another.

Usage: nqueens [N]

N is a whole number from 0 to {MAX_N}. Without an argument it is the first line of
standard input that is not blank. Only the total goes to standard output.

Options:
  -h, --help     Print this help
  -V, --version  Print the version"
    )
}

/// Stops at the first line that is not blank, so that a person at a terminal gets an answer.
fn read_input() -> io::Result<String> {
    let mut input = io::stdin().lock().take(INPUT_LIMIT);
    // Windows PowerShell writes files as UTF-16, in which a digit is its ASCII byte and a zero.
    let utf16 = matches!(input.fill_buf()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    input.consume(if utf16 { 2 } else { 0 });
    let mut line = Vec::new();
    while input.read_until(b'\n', &mut line)? > 0 {
        if input.limit() == 0 {
            let message = format!("no line with N in its first {INPUT_LIMIT} bytes");
            return Err(io::Error::other(message));
        }
        line.retain(|&byte| !utf16 || byte != 0);
        let text = String::from_utf8_lossy(&line);
        if !trim(&text).is_empty() {
            return Ok(text.into_owned());
        }
        line.clear();
    }
    Ok(String::new())
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

fn parse_n(text: &str) -> Result<u32, String> {
    let text = trim(text);
    text.parse().ok().filter(|&n| n <= MAX_N).ok_or_else(|| {
        let got = match text.char_indices().nth(20) {
            _ if text.is_empty() => "nothing".to_owned(),
            Some((cut, _)) => format!("{:?}...", &text[..cut]),
            None => format!("{text:?}"),
        };
        format!("N must be a whole number from 0 to {MAX_N}, got {got} (see --help)")
    })
}

fn count_on_all_cores(n: u32) -> u64 {
    let chunks = chunk_count(n);
    let (next, finished, total) = (AtomicU32::new(0), AtomicU32::new(0), AtomicU64::new(0));
    let started = Instant::now();
    let shows_progress = || started.elapsed() > QUIET_START && io::stderr().is_terminal();
    let work = || {
        let mut counter = Counter::new(n);
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for chunk in claims.take_while(|&chunk| chunk < chunks) {
            let totals = chunk_tasks(n, chunk).map(|task| task.weight() * counter.solutions(task));
            total.fetch_add(totals.sum(), Relaxed);
            let done = f64::from(finished.fetch_add(1, Relaxed) + 1) / f64::from(chunks);
            if shows_progress() {
                show_status(&progress(done, started.elapsed()));
            }
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 1..cores.min(chunks as usize) {
            // Where a judge forbids threads, this one does all the work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    if shows_progress() {
        show_status("");
    }
    total.into_inner()
}

fn progress(done: f64, elapsed: Duration) -> String {
    let left = elapsed.mul_f64((1.0 - done) / done).as_secs();
    let (hours, minutes, seconds) = (left / 3600, left / 60 % 60, left % 60);
    let percent = 100.0 * done;
    format!("{percent:.1}%, {hours}:{minutes:02}:{seconds:02} left")
}

/// Overwrites the terminal's current line. A terminal that has gone does not end the count.
fn show_status(status: &str) {
    let _ = write!(io::stderr(), "\r{status:24}\r");
}
