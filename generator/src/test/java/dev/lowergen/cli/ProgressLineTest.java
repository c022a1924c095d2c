package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
  @Test
  void showsEachPercentageOnceAndWipesTheLine() {
    StringWriter screen = new StringWriter();
    try (ProgressLine line = new ProgressLine("Work", new PrintWriter(screen))) {
      line.show(0.5);
      line.show(0.501);
      line.show(1);
    }
    assertThat(screen).hasToString("Work: 50%\rWork: 100%\r          \r");
  }
}
