//! Tests of tutor.
