package dev.lowergen.emit.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.emit.java.code.Members;
import dev.lowergen.model.Base;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import java.util.List;

/** Gives a look-up class its release, and labels for the types that are no constants. */
final class ReleaseWriter {
  private ReleaseWriter() {}

  static void write(Release release, Base builtIn, TypeSpec.Builder type, Members members) {
    type.addField(
        FieldSpec.builder(Release.class, "RELEASE", PRIVATE, STATIC, FINAL)
            .initializer(value(release, builtIn))
            .build());
    members
        .method(TypeName.get(Release.class), "getRelease", List.of(), PUBLIC)
        .returning(CodeBlock.of("RELEASE"));
    List<EVT> own = release.types().stream().filter(each -> !each.isSimple()).toList();
    if (!own.isEmpty()) {
      type.addField(
          Members.numbers(own.stream().map(Literals::label).toList(), release.ordinalOf(own.get(0)))
              .addModifiers(PRIVATE)
              .build());
      // It hides a protected method, and linters object to those in a final class.
      members.add(
          MethodSpec.methodBuilder("ordinalOf")
              .addModifiers(PUBLIC, STATIC)
              .returns(int.class)
              .addParameter(EVT.class, "type")
              .addStatement("return RELEASE.ordinalOf(type)")
              .build());
    }
  }

  private static CodeBlock value(Release release, Base builtIn) {
    CodeBlock start = CodeBlock.of("$T.llvm($L)", Release.class, builtIn.number().orElseThrow());
    List<EVT> more =
        release.types().stream().filter(each -> !builtIn.release().hasCells(each)).toList();
    if (release.equals(builtIn.release().withTypes(more))) {
      return more.isEmpty() ? start : CodeBlock.of("$L$Z.withTypes($L)", start, Literals.of(more));
    }
    return CodeBlock.of(
        "new $T($L,$W$L,$W$L)",
        Release.class,
        Literals.of(release.name()),
        Literals.of(release.opcodes()),
        Literals.of(release.types()));
  }
}
