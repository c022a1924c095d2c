package dev.lowergen.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a file into a {@link Source}, or reports why it cannot. */
final class SourceReader {
  // The first bytes of the binary files that are most often given by mistake.
  private static final String BITCODE = "4243c0de";
  private static final String APPLE_BITCODE = "dec0170b";
  private static final String GZIP = "1f8b08";

  private SourceReader() {}

  static Optional<Source> read(
      Path path, @Nullable Span includedFrom, Limit size, Diagnostics diagnostics) {
    String name = path.toString();
    Span blame = includedFrom != null ? includedFrom : Span.ofFile(name);
    try (InputStream file = Files.newInputStream(path);
        InputStream in = name.endsWith(".gz") ? new GZIPInputStream(file) : file) {
      byte[] bytes = in.readNBytes(size.value() + 1);
      if (bytes.length > size.value()) {
        diagnostics.report(size.exceededAt(blame));
        return Optional.empty();
      }
      String identity = Files.isRegularFile(path) ? path.toRealPath().toString() : name;
      return decode(bytes, text -> new Source(name, identity, text, includedFrom), diagnostics);
    } catch (IOException e) {
      diagnostics.report(
          Code.UNREADABLE, blame, "cannot read " + name + ": " + FileErrors.cause(e));
      return Optional.empty();
    }
  }

  /** An error points at the end of the text that could be decoded. */
  private static Optional<Source> decode(
      byte[] bytes, Function<String, Source> withText, Diagnostics diagnostics) {
    // This is much quicker than a decoder, but it replaces a bad byte and does not say so.
    String lenient = new String(bytes, UTF_8);
    if (lenient.indexOf('\uFFFD') < 0 && lenient.indexOf('\0') < 0) {
      return Optional.of(withText.apply(lenient));
    }
    ByteBuffer input = ByteBuffer.wrap(bytes);
    CharBuffer decoded = CharBuffer.allocate(bytes.length);
    boolean isMalformed = UTF_8.newDecoder().decode(input, decoded, true).isError();
    String content = decoded.flip().toString();
    // ASCII text in UTF-16 is valid UTF-8, with a zero beside each character.
    int zero = content.indexOf('\0');
    if (!isMalformed && zero < 0) {
      return Optional.of(withText.apply(content));
    }
    Source good = withText.apply(zero < 0 ? content : content.substring(0, zero));
    diagnostics.report(
        Code.NOT_UTF8,
        new Span(good, good.length(), good.length()),
        cause(bytes, input.position()));
    return Optional.empty();
  }

  /** Why some bytes are not text, and what to do. Decoding stopped at {@code badIndex}. */
  private static String cause(byte[] bytes, int badIndex) {
    if (hasAt(bytes, 0, BITCODE) || hasAt(bytes, 0, APPLE_BITCODE)) {
      return "this file is LLVM bitcode; llvm-dis or clang's -S gives text";
    }
    // Gzip's first byte is valid UTF-8, and its second is not. It may follow text, after a 'cat'.
    if (badIndex > 0 && hasAt(bytes, badIndex - 1, GZIP)) {
      return "gzipped data starts here; unpack it, or if it is the whole file, end the name in .gz";
    }
    return (IntStream.range(0, bytes.length).anyMatch(i -> bytes[i] == 0)
            ? "this file has zero bytes, as UTF-16 does"
            : "byte 0x%02X is not UTF-8".formatted(bytes[badIndex]))
        + "; save the file as UTF-8";
  }

  private static boolean hasAt(byte[] bytes, int index, String hex) {
    int end = Math.min(bytes.length, index + hex.length() / 2);
    return HexFormat.of().formatHex(bytes, index, end).equals(hex);
  }
}
