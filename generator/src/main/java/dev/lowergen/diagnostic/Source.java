package dev.lowergen.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The text of one input. Offsets count code points, as ANTLR's do. */
public final class Source {
  private final String name;
  private final String identity;
  private final @Nullable Span includedFrom;
  private final int[] text;
  private final int[] lineStarts;

  private Source(String name, String identity, String content, @Nullable Span includedFrom) {
    this.name = name;
    this.identity = identity;
    this.includedFrom = includedFrom;
    String unmarked = content.startsWith("\uFEFF") ? content.substring(1) : content;
    int[] points = unmarked.replace("\r\n", "\n").replace('\r', '\n').codePoints().toArray();
    this.text = points;
    this.lineStarts =
        IntStream.rangeClosed(0, points.length)
            .filter(i -> i == 0 || points[i - 1] == '\n')
            .toArray();
  }

  /** Wraps text that is not in a file. */
  public static Source of(String name, String content) {
    return new Source(name, name, content, null);
  }

  /** Reads a UTF-8 file, gzipped if its name ends in {@code .gz}, or reports why it cannot. */
  public static Optional<Source> read(Path path, Diagnostics diagnostics) {
    return read(path, null, diagnostics);
  }

  /** Like {@link #read(Path, Diagnostics)}, for a file that a line of another one includes. */
  public static Optional<Source> read(
      Path path, @Nullable Span includedFrom, Diagnostics diagnostics) {
    String name = path.toString();
    Span blame = includedFrom != null ? includedFrom : Span.ofFile(name);
    try (InputStream file = Files.newInputStream(path);
        InputStream in = name.endsWith(".gz") ? new GZIPInputStream(file) : file) {
      byte[] bytes = in.readNBytes(Limit.FILE_BYTES.value() + 1);
      if (bytes.length > Limit.FILE_BYTES.value()) {
        diagnostics.report(Limit.FILE_BYTES.exceededAt(blame));
        return Optional.empty();
      }
      String identity = Files.isRegularFile(path) ? path.toRealPath().toString() : name;
      ByteBuffer input = ByteBuffer.wrap(bytes);
      try {
        String content = UTF_8.newDecoder().decode(input).toString();
        return Optional.of(new Source(name, identity, content, includedFrom));
      } catch (CharacterCodingException e) {
        String good = new String(bytes, 0, input.position(), UTF_8);
        Source start = new Source(name, identity, good, includedFrom);
        diagnostics.report(
            Code.NOT_UTF8,
            new Span(start, start.length(), start.length()),
            "byte 0x%02X is not UTF-8; save the file as UTF-8".formatted(input.get()));
      }
    } catch (IOException e) {
      diagnostics.report(
          Code.UNREADABLE, blame, "cannot read " + name + ": " + FileErrors.cause(e));
    }
    return Optional.empty();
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

  public Optional<Span> includedFrom() {
    return Optional.ofNullable(includedFrom);
  }

  public String text() {
    return text(0, text.length);
  }

  String text(int start, int end) {
    return new String(text, start, end - start);
  }

  public List<Span> lines() {
    return IntStream.rangeClosed(1, lineStarts.length).mapToObj(this::line).toList();
  }

  int length() {
    return text.length;
  }

  /** The line with this number, counted from 1, without its line feed. */
  Span line(int number) {
    int end = number < lineStarts.length ? lineStarts[number] - 1 : text.length;
    return new Span(this, lineStarts[number - 1], end);
  }

  int lineNumberAt(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
