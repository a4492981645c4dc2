//! Every test of the public library and the built program. They share one binary, as each costs a link.

mod common;

mod capture;
mod cli;
mod play;
mod protocol;
mod puzzles;
mod records;
mod rules;
mod search;
mod web;
