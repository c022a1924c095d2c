package dev.lowergen;

import java.util.List;
import java.util.Optional;

/**
 * What came of reading specs or LLVM's IR.
 *
 * @param <T> what was asked for
 * @param value empty if any message is an error
 * @param messages the errors and warnings, by file and then by line
 */
public record Result<T>(Optional<T> value, List<Message> messages) {}
