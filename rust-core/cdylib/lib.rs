//! Exports the entry points of `rust-core/src/bridge`, and nothing else.

use engine as _;
