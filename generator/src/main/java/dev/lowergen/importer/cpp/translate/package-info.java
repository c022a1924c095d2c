/**
 * Translates what the constructors reach into a draft. Each package below may touch only those
 * before it: {@code scope}, {@code values}, {@code calls}, {@code expressions}, {@code statements}.
 * This one touches them all, and none touches {@code write}.
 */
@NullMarked
package dev.lowergen.importer.cpp.translate;

import org.jspecify.annotations.NullMarked;
