package dev.lowergen.model.action;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.List;
import java.util.Optional;

/** Truncating stores. */
final class TruncStoreTable extends NarrowAccessTable {
  TruncStoreTable() {
    super("TruncStore", "Truncating stores", "truncstore", VALUE, MEMORY);
  }

  @Override
  public Optional<String> patternRule() {
    return Optional.of("addTruncStorePattern");
  }

  @Override
  public List<String> queriesOfLegalTypes() {
    return List.of("isTruncStoreLegal", "isTruncStoreLegalOrCustom");
  }

  @Override
  public String name(Row row) {
    return "TRUNCSTORE " + row.get(VALUE);
  }

  @Override
  public String preposition() {
    return "to";
  }

  @Override
  public String subject(Row row) {
    return "A truncating store";
  }

  @Override
  public String example() {
    return "TRUNCSTORE i32 i8";
  }

  @Override
  public List<ISD> readers(TargetLoweringBase tables, Row row, EVT memory) {
    return List.of(ISD.STORE);
  }
}
