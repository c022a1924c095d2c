package dev.lowergen.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinksTest {
  @ParameterizedTest
  @MethodSource("dev.lowergen.samples.manual.Page#all")
  void linksWithinTheRepositoryLeadSomewhere(Page page) throws IOException {
    for (String destination : page.destinations()) {
      URI link = URI.create(destination);
      if (link.isAbsolute()) {
        continue;
      }
      Path file =
          link.getPath().isEmpty() ? page.file() : page.file().resolveSibling(link.getPath());
      assertThat(file).as("%s in %s", link, page).exists();
      if (link.getFragment() != null) {
        assertThat(Page.read(file).anchors())
            .as("%s in %s", link, page)
            .contains(link.getFragment());
      }
    }
  }

  @Test
  void theReadmeLeadsToEveryPage() throws IOException {
    List<String> others =
        Page.all().stream().map(Page::toString).filter(name -> !name.equals("README.md")).toList();
    assertThat(Page.read(Page.ROOT.resolve("README.md")).destinations()).containsAll(others);
  }
}
