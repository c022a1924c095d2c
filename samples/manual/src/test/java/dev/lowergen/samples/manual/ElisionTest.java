package dev.lowergen.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ElisionTest {
  @Test
  void outputMayDifferOnlyAtTheDots() {
    assertThat(Elision.isOutput("a\n...\nb ...\n...\n", "a\nx\ny\nb z\n")).isTrue();
    assertThat(Elision.isOutput("a\n", "a\nb\n")).isFalse();
    assertThat(Elision.isOutput("", "warning")).isFalse();
    assertThat(Elision.isOutput("a...b\n", "a\nb\n")).isFalse();
    assertThat(Elision.isOutput("...\n0 failed\n", "10 failed\n")).isFalse();
  }

  @Test
  void anExcerptKeepsTheOrderButNotTheLayout() {
    assertThat(Elision.isExcerpt("f(a);\n...\nh();\n", "e(); f(\n  a); g(); h();")).isTrue();
    assertThat(Elision.isExcerpt("h();\n...\nf(a);\n", "f(a); h();")).isFalse();
    assertThat(Elision.isExcerpt("f(a); h();", "f(a); g(); h();")).isFalse();
  }
}
