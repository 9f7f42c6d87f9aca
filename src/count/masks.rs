use std::ops::{Deref, DerefMut};

/// A list of bit masks. Its buffer never shrinks, so there is room to write past the end.
#[derive(Default)]
pub struct Masks {
    buffer: Vec<u64>,
    len: usize,
}

impl Masks {
    pub fn with_capacity(capacity: usize) -> Self {
        let buffer = Vec::with_capacity(capacity);
        Self { buffer, len: 0 }
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Appends the candidates that share no bit with `avoided`, each with `added` set.
    #[inline]
    pub fn sift(&mut self, candidates: &[u64], avoided: u64, added: u64) {
        let mut len = self.len;
        if self.buffer.len() < len + candidates.len() {
            self.buffer.resize(len + candidates.len(), 0);
        }
        let buffer = self.buffer.as_mut_slice();
        // Writes every candidate and keeps some, because a branch here is a coin toss.
        for &candidate in candidates {
            buffer[len] = candidate | added;
            len += usize::from(candidate & avoided == 0);
        }
        self.len = len;
    }
}

impl Deref for Masks {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.buffer[..self.len]
    }
}

impl DerefMut for Masks {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.buffer[..self.len]
    }
}
