/**
 * Turns a backend's C++ into a spec. Each package below may touch only those before it: {@code
 * tokens}, {@code parse}, {@code preprocess}, {@code outline}, {@code release}, {@code draft},
 * {@code cases}, and then {@code translate} and {@code write}, which do not know each other. This
 * one runs them in turn.
 */
@NullMarked
package dev.lowergen.importer.cpp;

import org.jspecify.annotations.NullMarked;
