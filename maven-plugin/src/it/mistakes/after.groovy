import dev.lowergen.maven.InvokedBuild

def build = new InvokedBuild(basedir)
def log = build.log()

assert log =~ /lenient \.+ SUCCESS/
['strict', 'misspelled', 'occupied', 'misconfigured'].each {
  assert log =~ /$it \.+ FAILURE/
  assert !build.file("$it/target").exists()
}

assert log =~ /\[WARNING\] .*lenient.*cpu.ltd:2:1: warning: .* \[no-table-effect\]/
assert build.tables('lenient/target/generated-sources/lowergen') == ['it/Cpu']
assert log =~ /\[ERROR\] .*strict.*cpu.ltd:2:1: warning: .* \[no-table-effect\]/
assert log.contains('warningsAsErrors is set')

// One run reports the mistakes of all packages, each with its line and a caret.
assert log =~ /\[ERROR\] .*bad.ltd:2:20: error: .*ROTL\b.* \[unknown-name\]\n.*ROTLL.*\n {19}\^~+\n/
assert log =~ /\[ERROR\] .*worse.ltd:1:18: error: /
assert !build.file('misspelled/src/main/java').exists()

assert log =~ /CpuTables.java: error: .* \[not-generated\]/
assert build.texts('occupied/src/main/java') ==
    ['it/CpuTables.java': 'package it;\n\nfinal class CpuTables {}\n']

assert log.contains("packageName 'my-cpu' is not a Java package name")
assert !log.contains('\tat ')
