package dev.lowergen.samples.manual;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * A fenced block.
 *
 * @param info the words after the fence: a language, and then options, which readers do not see
 */
record Example(String place, String info, String text) {
  String language() {
    return info.split(" ", 2)[0];
  }

  Optional<String> option(String name) {
    return Stream.of(info.split(" "))
        .filter(word -> word.startsWith(name + "="))
        .map(word -> word.substring(name.length() + 1))
        .findFirst();
  }
}
