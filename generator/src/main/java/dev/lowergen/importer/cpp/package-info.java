/**
 * Turns a backend's C++ into a spec: preprocess, outline, parse what the constructor reaches,
 * translate it to steps, keep those that can affect a table, and write them. It reads headers.
 */
@NullMarked
package dev.lowergen.importer.cpp;

import org.jspecify.annotations.NullMarked;
