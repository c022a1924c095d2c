package dev.lowergen.importer.ir.values;

import dev.lowergen.grammar.IrParser;
import dev.lowergen.grammar.IrParser.AttributeContext;
import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.importer.ir.syntax.IrToken;
import dev.lowergen.importer.ir.syntax.Literals;
import dev.lowergen.importer.spec.Words;
import dev.lowergen.runtime.LibcallSignature.Extension;
import dev.lowergen.runtime.util.Lists;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The attributes at one place: of a global, a function, a parameter, a result or a call. */
public record Attributes(List<AttributeContext> all) {
  private static final Set<String> LINKAGES =
      Words.set(
          "private internal available_externally linkonce weak common appending linkonce_odr weak_odr");

  /** These only promise something, or say what the spec's calling convention decides. */
  private static final Set<String> HARMLESS =
      Words.set(
          """
      dso_local dso_preemptable default hidden protected dllimport dllexport unnamed_addr
      local_unnamed_addr externally_initialized comdat no_sanitize_address no_sanitize_hwaddress
      sanitize_address_dyninit sanitize_memtag ccc fastcc coldcc preserve_mostcc preserve_allcc
      arm_apcscc arm_aapcscc arm_aapcs_vfpcc inreg sret byref alignstack noext noalias nocapture
      captures nofree nonnull noundef nofpclass dereferenceable dereferenceable_or_null returned
      readnone readonly writeonly writable initializes dead_on_unwind dead_on_return range immarg
      allocalign allocptr elementtype alwaysinline noinline inlinehint optnone optsize minsize cold hot
      nounwind noreturn willreturn mustprogress norecurse nosync nocallback nobuiltin builtin nomerge
      noduplicate convergent speculatable memory argmemonly uwtable strictfp allocsize allockind
      returns_twice ssp sspstrong sspreq noimplicitfloat noredzone vscale_range nocreateundeforpoison
      """);

  private static final Set<String> READ = Words.set("signext zeroext thread_local");

  /** Refuses a word that is not known, since it may change what the program means. */
  public Attributes requireKnown() {
    for (AttributeContext attribute : all) {
      String word = attribute.name.getText();
      if (attribute.name.getType() == IrParser.WORD
          && !HARMLESS.contains(word)
          && !READ.contains(word)
          && !LINKAGES.contains(word)
          && !Flags.isFastMath(word)) {
        throw IrMistake.unsupported(
            attribute.name, "attributes and calling conventions such as '" + word + "'");
      }
    }
    return this;
  }

  public Optional<AttributeContext> find(String word) {
    for (AttributeContext attribute : all) {
      if (((IrToken) attribute.name).is(word)) {
        return Optional.of(attribute);
      }
    }
    return Optional.empty();
  }

  public boolean has(String word) {
    return find(word).isPresent();
  }

  public Extension extension() {
    return has("signext") ? Extension.SIGN : has("zeroext") ? Extension.ZERO : Extension.NONE;
  }

  public int alignment(int usual) {
    return Literals.alignment(find("align").map(align -> align.content).orElse(null), usual);
  }

  Optional<String> linkage() {
    return all.stream()
        .map(attribute -> attribute.name.getText())
        .filter(LINKAGES::contains)
        .findFirst();
  }

  /** These, and then some others. */
  public Attributes and(List<AttributeContext> others) {
    return others.isEmpty()
        ? this
        : new Attributes(Lists.flatMap(List.of(all, others), some -> some));
  }
}
