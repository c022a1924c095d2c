package dev.lowergen;

import java.util.List;
import java.util.Optional;

/**
 * What a method of {@link Lowergen} gives: a value unless the input has an error, and the messages.
 * There can be warnings beside a value, so print the messages in either case.
 *
 * @param <T> what was asked for
 * @param value empty if any message is an error
 * @param messages the errors and warnings, by file and then by line
 */
public record Result<T>(Optional<T> value, List<Message> messages) {}
