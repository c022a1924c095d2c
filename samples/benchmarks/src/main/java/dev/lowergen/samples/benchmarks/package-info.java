/**
 * Each {@code Comparison} measures lowergen and its baseline in one run, through JMH or in fresh
 * processes. {@code docs/performance.md} has the command and the method.
 */
@NullMarked
package dev.lowergen.samples.benchmarks;

import org.jspecify.annotations.NullMarked;
