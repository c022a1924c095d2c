package dev.lowergen.diagnostic;

import java.io.File;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The text of one input. Offsets count code points, as ANTLR's do. */
public final class Source {
  private final String name;
  private final String identity;
  private final @Nullable Span includedFrom;
  private final String text;
  private final int[] lineStarts;

  /** The offsets of the code points that take two chars, and the indices of their first chars. */
  private final int[] pairOffsets;

  private final int[] pairIndices;

  /** Found at the first warning. Threads may race to set it, as it is immutable. */
  private @Nullable Allowance allowance;

  private final UnaryOperator<Span> origins;

  Source(String name, String identity, String content, @Nullable Span includedFrom) {
    this(name, identity, content, includedFrom, UnaryOperator.identity());
  }

  private Source(
      String name,
      String identity,
      String content,
      @Nullable Span includedFrom,
      UnaryOperator<Span> origins) {
    this.origins = origins;
    this.name = name;
    this.identity = identity;
    this.includedFrom = includedFrom;
    String unmarked = content.startsWith("\uFEFF") ? content.substring(1) : content;
    String text = unmarked.replace("\r\n", "\n").replace('\r', '\n');
    this.text = text;
    this.pairIndices = new int[text.length() - text.codePointCount(0, text.length())];
    this.pairOffsets = new int[pairIndices.length];
    for (int index = 0, pair = 0; pair < pairIndices.length; index++) {
      if (Character.isSupplementaryCodePoint(text.codePointAt(index))) {
        pairIndices[pair] = index;
        pairOffsets[pair] = index - pair;
        pair++;
      }
    }
    this.lineStarts = findLineStarts();
  }

  private int[] findLineStarts() {
    int[] starts = new int[16];
    int count = 1;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      if (count == starts.length) {
        starts = Arrays.copyOf(starts, 2 * count);
      }
      starts[count++] = offsetOf(end + 1);
    }
    return Arrays.copyOf(starts, count);
  }

  /** Wraps text that is not in a file. */
  public static Source of(String name, String content) {
    return new Source(name, name, content, null);
  }

  /** Wraps a translation. {@code origins} leads from a stretch of it to what was translated. */
  public static Source translated(String name, String content, UnaryOperator<Span> origins) {
    return new Source(name, name, content, null, origins);
  }

  /** The same file, with the text that an editor has for it. */
  public Source withText(String content) {
    return new Source(name, identity, content, includedFrom);
  }

  /** The place to show for a stretch of this text: itself, or what it was translated from. */
  public Span origin(int start, int end) {
    return origins.apply(new Span(this, start, end));
  }

  /** Reads a UTF-8 file, gzipped if its name ends in {@code .gz}, or reports why it cannot. */
  public static Optional<Source> read(Path path, Diagnostics diagnostics) {
    return SourceReader.read(path, null, Limit.FILE_BYTES, diagnostics);
  }

  /** Like {@link #read(Path, Diagnostics)}, for a kind of file that has a limit of its own. */
  public static Optional<Source> readUpTo(Limit size, Path path, Diagnostics diagnostics) {
    return SourceReader.read(path, null, size, diagnostics);
  }

  /** Like {@link #read(Path, Diagnostics)}, for a file that a line of another one includes. */
  public static Optional<Source> read(
      Path path, @Nullable Span includedFrom, Diagnostics diagnostics) {
    return SourceReader.read(path, includedFrom, Limit.FILE_BYTES, diagnostics);
  }

  /** Whether a file holds C++. A spec can look much like C++, so it is the name that tells. */
  public static boolean isCpp(String fileName) {
    return Stream.of(".cpp", ".cc", ".cxx").anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** The path as it was given, for messages. */
  public String name() {
    return name;
  }

  /** The last part of the path, which is the same on every machine. */
  public String fileName() {
    return name.substring(
        Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar)) + 1);
  }

  /** The same for all readings of one file, by whatever path. */
  public String identity() {
    return identity;
  }

  /** The file's name in the line that includes it. */
  public Optional<Span> includedFrom() {
    return Optional.ofNullable(includedFrom);
  }

  public String text() {
    return text;
  }

  String text(int start, int end) {
    return text.substring(indexOf(start), indexOf(end));
  }

  /** The lines without their line feeds. The list is a view, since a file may have millions. */
  public List<Span> lines() {
    return new AbstractList<>() {
      @Override
      public Span get(int index) {
        return line(index + 1);
      }

      @Override
      public int size() {
        return lineStarts.length;
      }
    };
  }

  int length() {
    return text.length() - pairIndices.length;
  }

  /** The line with this number, counted from 1, without its line feed. */
  Span line(int number) {
    int end = number < lineStarts.length ? lineStarts[number] - 1 : length();
    return new Span(this, lineStarts[number - 1], end);
  }

  int lineNumberAt(int offset) {
    return countBelow(lineStarts, offset + 1);
  }

  /** From an offset to an index into {@link #text()}. */
  int indexOf(int offset) {
    return offset + countBelow(pairOffsets, offset);
  }

  /** From an index into {@link #text()} to an offset. */
  int offsetOf(int index) {
    return index - countBelow(pairIndices, index);
  }

  Allowance allowance() {
    if (allowance == null) {
      allowance = new Allowance(this);
    }
    return allowance;
  }

  private static int countBelow(int[] sorted, int bound) {
    int found = Arrays.binarySearch(sorted, bound);
    return found >= 0 ? found : -found - 1;
  }
}
