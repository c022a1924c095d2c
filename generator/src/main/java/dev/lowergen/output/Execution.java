package dev.lowergen.output;

import java.nio.file.Path;

/**
 * A run that a build repeats, as it does an execution of the Maven plugin. Unlike a command, it is
 * given all of its specs each time, and so can clean up after one that is gone.
 *
 * @param name what the manifest knows it by, the same on every machine
 * @param sourceDirectory the folder of its specs
 * @param isRegular false for a goal that is started by hand. That may never run again, so it must
 *     not take over the files of an execution that will
 * @param isScratch whether its output is in the build's own folder, where nothing is checked in
 */
public record Execution(String name, Path sourceDirectory, boolean isRegular, boolean isScratch) {}
