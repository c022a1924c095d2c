package dev.lowergen.importer.ir;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.function.Global;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** The data of one global so far. Neighbouring bytes become one datum, and so do zeros. */
final class GlobalContents {
  private final EVT pointer;
  private final List<Global.Datum> data = new ArrayList<>();
  private final ByteArrayOutputStream pendingBytes = new ByteArrayOutputStream();
  private long size;

  GlobalContents(EVT pointer) {
    this.pointer = pointer;
  }

  long size() {
    return size;
  }

  void add(byte[] bytes) {
    pendingBytes.writeBytes(bytes);
    size += bytes.length;
  }

  void add(Global.Datum datum) {
    flush();
    data.add(datum);
    size += datum.size(pointer);
  }

  /** Adds zeros up to an offset. A few after some bytes are bytes too. */
  void padTo(long end) {
    long count = end - size;
    if (count <= Long.BYTES && pendingBytes.size() > 0) {
      add(new byte[(int) count]);
    } else if (count > 0) {
      flush();
      int last = data.size() - 1;
      if (last >= 0 && data.get(last) instanceof Global.Zeros) {
        count += data.remove(last).size(pointer);
      }
      data.add(new Global.Zeros(count));
      size = end;
    }
  }

  List<Global.Datum> finish() {
    flush();
    return data;
  }

  private void flush() {
    if (pendingBytes.size() > 0) {
      data.add(Global.Bytes.of(pendingBytes.toByteArray()));
      pendingBytes.reset();
    }
  }
}
