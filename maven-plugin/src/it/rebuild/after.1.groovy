import dev.lowergen.maven.InvokedBuild
import groovy.xml.XmlSlurper
import java.util.zip.ZipFile

def build = new InvokedBuild(basedir)
def out = 'target/generated-sources/lowergen'

// With no configuration, the package is the spec's folder, or else the group.
assert build.tables("defaults/$out") == ['com/my_shop/native_/Top', 'org/cpu/Nested']
assert build.tables('defaults/target/classes') == ['com/my_shop/native_/Top', 'org/cpu/Nested']
assert build.tables('defaults/target/test-classes') == ['com/my_shop/native_/Mock']

// An included file is no spec, and relative paths are the module's.
assert build.tables('included/target/tables') == ['it/Whole']
assert !build.file('target/tables').exists()

// Nor is a base.
assert build.tables('based/target/classes') == ['it/Cpu']
assert !build.text("based/$out/it/CpuTables.java").contains('LIB_CALL')

assert build.tables('selected/target/classes') == ['it/Chosen']
assert build.tables("renamed/$out") == ['it/Before', 'it/First', 'it/Second']
assert build.tables("moved/$out") == ['old/home/Cpu']
assert build.tables("removed/$out") == ['gone/Old', 'it/Cpu']

// A skipped goal reads no spec, but its folder is still compiled.
assert build.texts('skipped/kept').keySet() == ['it/Kept.java'] as Set
assert build.file('skipped/target/classes/it/Kept.class').exists()

// The starter is written only on request, and compiles.
assert build.texts('starter/src/main/java').keySet() == ['it/CpuLowering.java'] as Set
assert build.file('starter/target/classes/it/CpuLowering.class').exists()
assert !build.file('defaults/src/main/java').exists()

// The jar, given a copy of the spec somewhere else, writes the same classes.
def spec = build.file('paths/src/main/lowergen/C\\users.ltd')
build.write("elsewhere/$spec.name", spec.text)
build.runJar(standaloneJar, 'generate', "elsewhere/$spec.name", '-o', 'by-jar', '--package', 'paths')
assert build.texts("paths/$out/paths") == build.texts('by-jar/paths')
build.texts("paths/$out").each { path, text ->
  assert !text.contains(basedir.name) && text.contains('src/main') == path.startsWith('.lowergen/')
}

// The backslash in its name did not trouble javac.
assert build.tables('paths/target/classes').size() == 1

// It compiles, though it holds several times what fits in a method.
assert build.file('large/target/classes/it/LargeTables$OperationActions.class').length() > 3 * 65536

assert !build.log().contains('thread-safe')
assert build.log().contains('lowergen:check-generated')

new ZipFile(pluginJar).withCloseable { jar ->
  def xml = { new XmlSlurper().parse(jar.getInputStream(jar.getEntry("META-INF/$it"))) }
  def goals = xml('maven/plugin.xml').mojos.mojo
  assert goals.collect { it.goal.text() } as Set ==
      ['generate', 'generate-test', 'check-generated', 'prove', 'help'] as Set
  assert goals.every { it.threadSafe == 'true' && it.requiresDependencyResolution.isEmpty() }

  def inEclipse = [:]
  xml('m2e/lifecycle-mapping-metadata.xml').pluginExecutions.pluginExecution.each { rule ->
    rule.pluginExecutionFilter.goals.goal.each {
      inEclipse[it.text()] = rule.action.execute.runOnConfiguration == 'true'
    }
  }
  assert inEclipse == ['generate': true, 'generate-test': true, 'check-generated': false]
}
true
