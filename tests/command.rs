//! The `nqueens` command, run as a judge or a person would run it.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

fn spawn(args: &[&str], input: &[u8]) -> Child {
    let mut child = Command::new(env!("CARGO_BIN_EXE_nqueens"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(input).unwrap();
    child
}

fn run(args: &[&str], input: &[u8]) -> Output {
    spawn(args, input).wait_with_output().unwrap()
}

#[track_caller]
fn printed(output: Output) -> String {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn complaint(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stdout, b"");
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(message.lines().count(), 1, "{message}");
    assert!(message.len() < 200, "{message}");
    message
}

#[test]
fn prints_only_the_total() {
    for (n, total) in [("0", "1\n"), ("3", "0\n"), ("8", "92\n"), ("13", "73712\n")] {
        assert_eq!(printed(run(&[n], b"")), total);
        assert_eq!(printed(run(&[], n.as_bytes())), total);
    }
}

#[test]
fn reads_input_as_editors_and_shells_write_it() {
    let inputs: [&[u8]; 8] = [
        b"8\r\n",
        b"\xef\xbb\xbf8\n",
        b"\xef\xbb\xbf\r\n\r\n8\r\n\r\n",
        b" \t8  \n",
        b"\r8\r",
        b"08\n",
        b"\xff\xfe\r\0\n\08\0\r\0\n\0",
        b"\xfe\xff\08\0\n",
    ];
    for input in inputs {
        assert_eq!(printed(run(&[], input)), "92\n", "{input:?}");
    }
}

#[test]
fn answers_while_the_input_is_still_open() {
    let mut child = spawn(&[], b"\n8\n");
    let _still_open = child.stdin.take();
    assert_eq!(printed(child.wait_with_output().unwrap()), "92\n");
}

#[test]
fn a_bad_n_gets_one_line_that_says_what_is_accepted() {
    let long = "9".repeat(1000);
    for n in ["23", "-1", "8.5", "eight", "8 8", "", "--fast", &long] {
        for output in [run(&[n], b""), run(&[], n.as_bytes())] {
            assert!(
                complaint(output).contains("whole number from 0 to 22"),
                "{n}"
            );
        }
    }
    assert!(complaint(run(&["8\n9"], b"")).contains(r#""8\n9""#));
    assert!(complaint(run(&[], b"\xff\x00\x80")).contains("from 0 to 22"));
}

#[test]
fn too_much_input_is_refused() {
    assert!(complaint(run(&["8", "9"], b"")).contains("2 arguments"));
    // Cut off at the limit, this would read as N = 1.
    let padded = format!("{}12\n", " ".repeat(4095));
    assert!(complaint(run(&[], padded.as_bytes())).contains("first 4096 bytes"));
}

#[test]
fn has_help_and_a_version() {
    assert!(printed(run(&["--help"], b"")).contains("Usage: nqueens [N]"));
    let version = format!("nqueens {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(printed(run(&["--version"], b"")), version);
}

#[test]
#[cfg(target_os = "linux")]
fn a_complaint_that_cannot_be_written_still_exits_with_1() {
    let full = std::fs::File::options().write(true).open("/dev/full");
    let mut command = Command::new(env!("CARGO_BIN_EXE_nqueens"));
    let status = command.arg("x").stderr(full.unwrap()).status().unwrap();
    assert_eq!(status.code(), Some(1));
}
