package dev.lowergen.samples.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown file of the manual. */
record Page(Path file, Node document) {
  static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  static List<Page> all() throws IOException {
    List<Page> pages = new ArrayList<>();
    pages.add(read(ROOT.resolve("README.md")));
    pages.add(read(ROOT.resolve("samples/amdgpu/README.md")));
    pages.add(read(ROOT.resolve("samples/riscv/README.md")));
    try (Stream<Path> files = Files.list(ROOT.resolve("docs"))) {
      for (Path file : files.filter(f -> f.toString().endsWith(".md")).sorted().toList()) {
        pages.add(read(file));
      }
    }
    return pages;
  }

  static Page read(Path file) throws IOException {
    Parser parser = Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
    return new Page(file, parser.parse(Files.readString(file)));
  }

  List<Example> examples() {
    return nodes(FencedCodeBlock.class)
        .map(
            block ->
                new Example(
                    this + ":" + (block.getSourceSpans().get(0).getLineIndex() + 1),
                    block.getInfo(),
                    block.getLiteral()))
        .toList();
  }

  /** Where its links and images lead. */
  List<String> destinations() {
    return Stream.concat(
            nodes(Link.class).map(Link::getDestination),
            nodes(Image.class).map(Image::getDestination))
        .toList();
  }

  /** The names that links have for its headings, as GitHub makes them. */
  List<String> anchors() {
    return nodes(Heading.class)
        .map(TextContentRenderer.builder().build()::render)
        .map(text -> text.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  @Override
  public String toString() {
    return ROOT.relativize(file).toString();
  }

  private <T> Stream<T> nodes(Class<T> kind) {
    return within(document).filter(kind::isInstance).map(kind::cast);
  }

  private static Stream<Node> within(Node node) {
    Stream<Node> children = Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext);
    return Stream.concat(Stream.of(node), children.flatMap(Page::within));
  }
}
