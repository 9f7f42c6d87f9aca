//! A stranger's program: its recording, the board read from it, and the verdict.
