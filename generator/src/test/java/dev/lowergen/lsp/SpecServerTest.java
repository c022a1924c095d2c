package dev.lowergen.lsp;

import static dev.lowergen.lsp.Editor.answer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecServerTest {
  private static final String SPEC =
      """
      defvar Divisions = [SDIV, UDIV];
      class Toy {
        feature hasDivide;
        MVT word = i32;
        addRegisterClass(word, GPR);
        include "parts/rules.ltd"
      }
      def Small : Toy;
      def Large : Toy { let hasDivide = true; }
      """;

  private static final String RULES =
      """
      multiclass Soft<MVT word> { setOperationAction(Divisions, word, LibCall); }
      if !hasDivide then defm : Soft<word>;
      """;

  private static Editor editor;

  @TempDir private Path folder;
  private String spec;
  private String rules;

  @BeforeAll
  static void start() throws Exception {
    editor = new Editor();
  }

  @AfterAll
  static void stop() throws Exception {
    answer(editor.server.shutdown());
    editor.server.exit();
    assertThat(editor.process.waitFor()).isZero();
  }

  @BeforeEach
  void save() throws IOException {
    Path root = Files.createDirectories(folder.toRealPath().resolve("my spécs/parts")).getParent();
    spec = Files.writeString(root.resolve("toy.ltd"), SPEC).toUri().toString();
    rules = Files.writeString(root.resolve("parts/rules.ltd"), RULES).toUri().toString();
  }

  @AfterEach
  void close() {
    editor.close(spec);
    editor.close(rules);
    assertThat(editor.log).isEmpty();
  }

  /** The position just before some words of a text. */
  private static Position before(String words, String text) {
    String head = text.substring(0, text.indexOf(words));
    return new Position(
        (int) head.chars().filter(c -> c == '\n').count(),
        head.length() - head.lastIndexOf('\n') - 1);
  }

  private static String show(Range range) {
    return "%d:%d-%d"
        .formatted(
            range.getStart().getLine(),
            range.getStart().getCharacter(),
            range.getEnd().getCharacter());
  }

  private static String hover(String uri, Position position) throws Exception {
    Hover hover =
        answer(
            editor.documents().hover(new HoverParams(new TextDocumentIdentifier(uri), position)));
    return hover == null ? "" : hover.getContents().getRight().getValue();
  }

  private static List<String> complete(String uri, Position position) throws Exception {
    CompletionParams place = new CompletionParams(new TextDocumentIdentifier(uri), position);
    return answer(editor.documents().completion(place)).getLeft().stream()
        .map(CompletionItem::getLabel)
        .toList();
  }

  private static List<String> definition(String uri, Position position) throws Exception {
    DefinitionParams place = new DefinitionParams(new TextDocumentIdentifier(uri), position);
    return answer(editor.documents().definition(place)).getLeft().stream()
        .map(found -> found.getUri() + " " + show(found.getRange()))
        .toList();
  }

  private static List<String> outline(String uri) throws Exception {
    DocumentSymbolParams file = new DocumentSymbolParams(new TextDocumentIdentifier(uri));
    return answer(editor.documents().documentSymbol(file)).stream()
        .map(Either::getRight)
        .map(
            top -> top.getName() + top.getChildren().stream().map(DocumentSymbol::getName).toList())
        .toList();
  }

  @Test
  void checksTheUnsavedTextOfAnIncludedFileAndMendsATypo() throws Exception {
    editor.open(rules, RULES);
    editor.awaitCodes(rules);
    editor.type(rules, "/* 😀 */ setOperationAction(ISD::CTPPO, word, Expand);\r\n");
    Diagnostic typo = editor.awaitCodes(rules, "unknown-name").get(0);
    assertThat(show(typo.getRange())).isEqualTo("0:28-38");

    CodeActionParams request =
        new CodeActionParams(
            new TextDocumentIdentifier(rules),
            typo.getRange(),
            new CodeActionContext(List.of(typo)));
    CodeAction fix = answer(editor.documents().codeAction(request)).get(0).getRight();
    assertThat(fix.getEdit().getChanges().get(rules))
        .containsExactly(new TextEdit(typo.getRange(), "ISD::CTPOP"));

    editor.type(rules, "setOperationAction(CTPOP, word, Promote);");
    assertThat(editor.awaitCodes(rules, "no-destination").get(0).getSeverity())
        .isEqualTo(DiagnosticSeverity.Error);
    assertThat(Path.of(URI.create(rules))).hasContent(RULES);
  }

  @Test
  void showsAndTakesBackAMessageInAFileThatIsNotOpen() throws Exception {
    editor.open(spec, SPEC.replace("Divisions", "Quotients"));
    editor.awaitCodes(rules, "unknown-name");
    editor.type(spec, SPEC);
    editor.awaitCodes(rules);
  }

  @Test
  void keepsTheMessagesOfOneSpecWhileAnotherIsEdited() throws Exception {
    editor.open(rules, "setOperationAction(CTPOP, word, Promote);");
    editor.awaitCodes(rules, "no-destination");
    editor.open("untitled:Other", "");
    editor.type("untitled:Other", "?");
    editor.awaitCodes("untitled:Other", "syntax");
    editor.awaitCodes(rules, "no-destination");
    editor.close("untitled:Other");
  }

  @Test
  void readsTheIncludedFilesAgainOnASave() throws Exception {
    editor.open(spec, SPEC);
    editor.awaitCodes(spec);
    Files.writeString(Path.of(URI.create(rules)), "?");
    editor.documents().didSave(new DidSaveTextDocumentParams(new TextDocumentIdentifier(spec)));
    editor.awaitCodes(rules, "syntax");
  }

  @ParameterizedTest
  @ValueSource(strings = {"untitled:Untitled-1", "git:/toy.ltd?HEAD", "file:///no such/[1].ltd"})
  void checksADocumentThatHasNoFile(String uri) throws Exception {
    editor.open(uri, "addRegisterClass(i32, R)");
    editor.awaitCodes(uri, "syntax");
    editor.close(uri);
    editor.awaitCodes(uri);
  }

  @Test
  void explainsARuleAndAFieldOnHover() throws Exception {
    editor.open(rules, RULES);
    assertThat(hover(rules, before("LibCall", RULES)))
        .startsWith("    In Small: SDIV i32 -> LibCall")
        .contains("__divsi3", "LibCall in Small", "Legal in Large", "also sets UDIV i32");
    assertThat(hover(rules, before("hasDivide", RULES)))
        .contains("feature hasDivide;", "false in Small", "true in Large");
    assertThat(hover(rules, before("then", RULES))).isEmpty();
  }

  @Test
  void findsDefinitionsAcrossIncludes() throws Exception {
    editor.open(spec, SPEC);
    editor.open(rules, RULES);
    assertThat(definition(rules, before("Divisions", RULES))).containsExactly(spec + " 0:7-16");
    assertThat(definition(rules, before("word, Lib", RULES))).containsExactly(rules + " 0:20-24");
    assertThat(definition(rules, before("word>;", RULES))).containsExactly(spec + " 3:6-10");
    assertThat(definition(spec, before("rules.ltd", SPEC))).containsExactly(rules + " 0:0-0");
    assertThat(definition(spec, before("SDIV", SPEC))).isEmpty();
  }

  @Test
  void outlinesEachFileByItself() throws Exception {
    editor.open(spec, SPEC);
    editor.open(rules, RULES);
    assertThat(outline(spec))
        .containsExactly("Divisions[]", "Toy[hasDivide, word]", "Small[]", "Large[]");
    assertThat(outline(rules)).containsExactly("Soft[]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          setOp                        | setOperationAction foreach feature | ADD word
          setOperationAction(          | ADD i32 Divisions word isTypeLegal | foreach FATAN2
          setOperationAction({SD       | SDIV                               | foreach
          setOperationAction(ISD::     | ADD all_opcodes                    | i32 word
          addRegisterClass(MVT::v4     | v4i32 getIntegerVT                 | ADD
          if word.is                   | isVector                           | ADD
          let has                      | hasDivide word                     | Divisions
          """)
  void completesHalfTypedText(String typed, String offered, String withheld) throws Exception {
    editor.open(rules, RULES + typed);
    assertThat(complete(rules, new Position(2, typed.length())))
        .contains(offered.split(" ", -1))
        .doesNotContain(withheld.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rewrite/machine.ltd", "rewrite/features.ltd"})
  void survivesEveryRequestOnTextThatIsCutShort(String file) throws Exception {
    String whole = Fixtures.read(Fixtures.RESOURCES.resolve(file)).text() + SPEC;
    Random random = new Random(0);
    editor.open(spec, "");
    for (int i = 0; i < 40; i++) {
      int cut = random.nextInt(whole.length());
      int resumed = Math.min(whole.length(), cut + random.nextInt(60));
      String text = whole.substring(0, cut) + (i % 2 == 0 ? "" : whole.substring(resumed));
      editor.type(spec, text);
      Position place = new Position((int) whole.substring(0, cut).lines().count() - i % 3, i * 2);
      hover(spec, place);
      complete(spec, place);
      definition(spec, place);
      outline(spec);
    }
    editor.type(spec, SPEC + "?");
    editor.awaitCodes(spec, "syntax");
  }

  @Test
  void endsWithAnErrorIfTheEditorGoesAway() throws Exception {
    try (Editor other = new Editor()) {
      other.process.getOutputStream().close();
      assertThat(other.process.waitFor()).isOne();
    }
  }
}
