package dev.lowergen.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.Importer;
import dev.lowergen.model.Spec;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.LegalizeAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Uses the page in headless Chromium, which {@code -Dlowergen.chromium} names. */
@EnabledIfSystemProperty(named = "lowergen.chromium", matches = ".+")
class BrowserTest {
  private static final Path AMDGPU = Path.of("../samples/amdgpu/src/main/lowergen/amdgpu.ltd");

  private static final String TOY =
      """
      class Toy {
        addRegisterClass([i32, i64, f32, v4i32, v8i16], R);
        setOperationAction(ISD::all_opcodes(), v4i32, Expand);
        setTruncStoreAction(i64, [i8, i16], Expand);
        setCondCodeAction(SETLT, f32, Expand);
      }
      def Right : Toy;
      def Wrong : Toy { setOperationAction(CTPOP, i64, Promote); }
      """;

  private @TempDir Path folder = Path.of("");

  /** Runs steps of {@code driver.js} on a spec's page, and gives what they saw. */
  private List<String> browse(Spec spec, String address, String steps, String... options)
      throws Exception {
    Diagnostics messages = new Diagnostics();
    Checker.run(List.of(spec), messages);
    String driver = Files.readString(Fixtures.RESOURCES.resolve("report/driver.js"));
    Path page =
        Files.writeString(
            folder.resolve("page.html"),
            ReportWriter.of(spec, spec.targets().get(0), messages.all())
                + Stream.of(driver, "(async () => {" + steps + "})().catch(onerror).then(finish);")
                    .map(s -> "<script>" + s + "</script>")
                    .collect(joining()));

    List<String> command = new ArrayList<>(List.of(System.getProperty("lowergen.chromium")));
    command.addAll(
        List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--virtual-time-budget=60000",
            "--user-data-dir=" + folder.resolve("profile")));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // Chromium will not start as root with its sandbox.
    }
    command.addAll(List.of(options));
    command.addAll(List.of("--dump-dom", page.toUri() + address));
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    Process chromium =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(chromium.waitFor(3, TimeUnit.MINUTES)).as("Chromium ends").isTrue();
    } finally {
      chromium.destroy();
    }
    Matcher seen = Pattern.compile(">seen:(\\p{XDigit}*)<").matcher(Files.readString(out));
    assertThat(seen.find()).as("the page ran: %s", Files.readString(err)).isTrue();
    return new String(HexFormat.of().parseHex(seen.group(1)), UTF_8).lines().toList();
  }

  @Test
  void searchesExplainsAndCompares() throws Exception {
    String steps =
        """
        enter("def", "gfx900");
        click("LOAD", "v2f64"); see(".route");
        press("ArrowDown"); see(".route");
        enter("search", "ISD::FSQRT f16"); see("[role=rowheader], .column, .row > b");
        click("FSQRT", "f16"); see(".origin.overwritten pre, .origin .quiet");
        enter("search", ""); enter("other", "gfx90a"); see("#status"); see("[role=rowheader]");
        click("FNEG", "v2f32"); see(".chosen, .route");
        enter("other", ""); open("Extending loads"); click("SEXTLOAD v4i32 from", "i8"); see(".route");
        open("Types and settings"); enter("search", "pointer 3"); all(".setting").at(-1).click(); see(".route");
        """;
    assertThat(browse(Fixtures.load(Fixtures.read(AMDGPU)), "", steps))
        .satisfiesExactly(
            is("LOAD v2f64 → Promote to v4i32 → Custom → lowerLoad"),
            is("STORE v2f64 → Promote to v4i32 → Custom → lowerStore"),
            is("f16 | FSQRT | L | STRICT_FSQRT | E"),
            text -> assertThat(text).contains("f16, Custom);", "where has16BitInsts is true"),
            is("16 cells differ from gfx900 to gfx90a"),
            is("FADD | FMUL | FMA | FNEG"),
            is("E›L | FNEG v2f32 → Expand | FNEG v2f32 → Legal"),
            is("SEXTLOAD v4i32 from v4i8 → Expand"),
            is("pointer 6 → i32"));
  }

  private List<String> browseToy(String address, String steps, String... options) throws Exception {
    return browse(Fixtures.load(Source.of("toy.ltd", TOY)), address, steps, options);
  }

  @Test
  void goesBackAndForwardThroughItsViews() throws Exception {
    String steps =
        """
        const where = () => seen.push(`${location.hash} ${byId("search").value} ${all(".chosen").length}`);
        for (const typed of ["a", "ad", "add"]) enter("search", typed);
        click("ADD", "i32"); press("ArrowRight"); press("ArrowRight");
        open("Condition codes"); where();
        for (let i = 0; i < 4; i++) { await go(-1); where(); }
        await go(2); see(".route");
        seen.push([press("ArrowLeft", { altKey: true }), press("ArrowLeft")].join());
        """;
    assertThat(browseToy("", steps))
        .containsExactly(
            "#tab=Condition+codes&search=add add 0",
            "#search=add&cell=ADD+f32 add 1",
            "#search=add&cell=ADD+i32 add 1",
            "#search=add add 0",
            "  0",
            "ADD i32 → Legal",
            "true,false");
  }

  @Test
  void reachesEveryCellWithTheArrowKeys() throws Exception {
    String steps =
        """
        open("Truncating stores"); byId("legal").click(); byId("changed").click();
        const reached = new Set();
        const sweep = (key) => {
          for (let last; last !== state.cell; ) { last = state.cell; reached.add(last); press(key); }
        };
        press("ArrowDown");
        for (let line = 0; line < drawn.lines.length; line++) { sweep("ArrowLeft"); sweep("ArrowRight"); press("ArrowDown"); }
        seen.push(reached.size); seeCount(".row > b:not(.none)"); seeCount(".row > b.none");
        """;
    List<Integer> counts = browseToy("", steps).stream().map(Integer::valueOf).toList();
    assertThat(counts.get(0)).isEqualTo(counts.get(1)).isGreaterThan(80);
    assertThat(counts.get(2)).as("blanks to step over").isPositive();
  }

  @Test
  void leadsFromAnErrorToItsCell() throws Exception {
    String steps =
        """
        see(".alarm"); seeCount("b.error"); follow("1 error"); follow("CTPOP i64 in Wrong");
        see("b.error.chosen, .route"); see("aside .message strong"); seen.push(byId("def").value);
        """;
    assertThat(browseToy("", steps))
        .satisfiesExactly(
            is("1 error"),
            is("0"),
            text -> assertThat(text).startsWith("P | CTPOP i64 → Promote to none"),
            is("error: "),
            is("Wrong"));
  }

  @Test
  void findsCellsAtTheirDefaultsAndSaysWhyItFindsNone() throws Exception {
    String steps =
        """
        const view = () => see("[role=rowheader], .column, .row > b, main .empty > *");
        enter("search", "legal f32"); seen.push(all("[role=rowheader]").some((head) => head.textContent === "FADD"));
        enter("search", "add v2f23"); view();
        enter("search", "setlt f32"); view(); follow("1 in Condition codes"); view();
        open("Truncating stores"); enter("search", "i32 i8"); view();
        enter("search", "truncstore i64 i16"); view();
        enter("search", ""); open("Indexed accesses"); view();
        """;
    assertThat(browseToy("", steps))
        .satisfiesExactly(
            is("true"),
            is("No opcode, type or action is called \"v2f23\"."),
            text ->
                assertThat(text).contains("finds no cell in this table", "1 in Condition codes"),
            is("f32 | SETLT | E"),
            text -> assertThat(text).matches("i8 \\| .*i32 to \\| L"),
            text -> assertThat(text).matches("i16 \\| .*i64 to \\| E"),
            is("Right leaves this table at LLVM's defaults. | Show all rows"));
  }

  @Test
  void startsEachViewAfreshAndShowsNoDefForAnUnknownOne() throws Exception {
    String steps =
        """
        see("main"); enter("def", "Right");
        click("MUL", "v4i32"); byId("view").scrollTop = 500; seen.push(byId("view").scrollTop);
        enter("search", "vp_"); seen.push(byId("view").scrollTop); seeCount(".route");
        """;
    assertThat(browseToy("#def=Gone", steps))
        .containsExactly("toy.ltd has no def \"Gone\". Choose one above.", "500", "0", "0");
  }

  /** Chromium has no window so narrow, so the page's body is given the size. */
  @Test
  void leavesMostOfAPhoneToTheTableAndKeepsItsLettersLegible() throws Exception {
    String steps =
        """
        Object.assign(document.body.style, { width: "375px", height: "667px" });
        seen.push(byId("view").offsetHeight / 667);
        byId("legal").click();
        seen.push(Math.min(...all(".row > b:not(.none), .column, .alarm").slice(0, 9000).map(contrast)));
        """;
    List<String> seen = browseToy("", steps, "--window-size=500,667");
    assertThat(Double.valueOf(seen.get(0))).isGreaterThan(0.7);
    assertThat(Double.valueOf(seen.get(1))).isGreaterThanOrEqualTo(4.5);
  }

  @Test
  void followsACellToItsInstructions() throws Exception {
    String spec =
        "addRegisterClass(i32, R); instruction PLUS(R:$a, R:$b) = (add $a, $b), \"<img> $dst\";";
    String steps = "see('.route'); see('aside pre'); seeCount('img');";
    assertThat(browse(Fixtures.load(Source.of("test.ltd", spec)), "#cell=ADD+i32", steps))
        .satisfiesExactly(
            is("ADD i32 → Legal → PLUS"),
            is("test.ltd:1: (add i32:$a, i32:$b) -> (PLUS $a, $b)"),
            is("    <img> $dst"),
            is("0"));
  }

  @Test
  void opensOnLegalTypesAndChangesAndKeepsSpecTextAsText() throws Exception {
    String markup = "</script><img src=x onerror=\"seen.push('ran')\"> &amp; é";
    String spec =
        """
        addRegisterClass([i32, f32], "<img src=x>");
        setOperationPromotedToType(LOAD, f32, i32);
        setOperationPromotedToType(LOAD, i32, f32); // %s
        setOperationAction(ROTL, [i32, i64], Expand);
        """
            .formatted(markup);
    String steps =
        """
        see(".column"); see("[role=rowheader]"); see("#status"); see(".route");
        see("aside pre"); open("Messages"); see(".message p"); seeCount("img");
        open("Types and settings"); enter("search", "registerclass i32 img"); see(".setting span, h1"); seeCount("img");
        """;
    assertThat(browse(Fixtures.load(Source.of("<img>.ltd", spec)), "#cell=LOAD+i32", steps))
        .satisfiesExactly(
            is("Other | i32 | f32"),
            is("ROTL | LOAD"),
            is("3 cells differ from LLVM's defaults; the filters hide 1 more"),
            is("LOAD i32 → Promote to f32 → Promote to i32 → in a circle"),
            text -> assertThat(text).contains(markup),
            text -> assertThat(text).endsWith("[promotion-cycle]"),
            is("0"),
            is("<img>.ltd | registerclass i32 | <img src=x>"),
            is("0"));
  }

  @Test
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void showsEveryOperationOfX86AsItsTablesHaveIt() throws Exception {
    Source dump = Fixtures.read(Fixtures.shared("llvm-reference/tables/x86-64-v4.tables.gz"));
    Spec spec =
        Fixtures.load(
            Source.of("x86.ltd", Fixtures.clean(d -> Importer.run(List.of(dump), d)).spec()));
    Tables tables = spec.targets().get(0).tables();
    String steps =
        """
        byId("legal").click(); byId("changed").click();
        all("[role=rowheader]").forEach((head) => seen.push(head.parentElement.textContent));
        """;
    assertThat(browse(spec, "", steps))
        .containsExactlyInAnyOrderElementsOf(
            tables.opcodesWithCells().stream()
                .map(
                    opcode ->
                        tables.actions(Row.of(opcode)).stream()
                            .map(a -> a == LegalizeAction.LIB_CALL ? "R" : a.name().substring(0, 1))
                            .collect(joining("", opcode.name(), "")))
                .toList());
  }

  private static Consumer<String> is(String expected) {
    return text -> assertThat(text).isEqualTo(expected);
  }
}
