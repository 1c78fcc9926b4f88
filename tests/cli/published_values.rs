//! Tests of published_values.
