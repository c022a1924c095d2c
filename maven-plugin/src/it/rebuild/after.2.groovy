import dev.lowergen.maven.InvokedBuild

def build = new InvokedBuild(basedir)
def out = 'target/generated-sources/lowergen'

// Unchanged input rewrites nothing and recompiles nothing.
assert context.untouched.keySet().any { it.endsWith('TopTables.class') }
assert build.times('defaults/target').subMap(context.untouched.keySet()) == context.untouched

// A changed include or base regenerates, and so does the output of another version.
assert build.text("based/$out/it/CpuTables.java").contains('LIB_CALL')
assert build.text('included/target/tables/it/WholeTables.java').contains('"Floats"')
assert build.texts("outdated/$out") == context.current

// A rename leaves nothing behind, and takes nothing that is another's.
assert build.tables("renamed/$out") == ['it/After', 'it/First', 'it/Second']
assert !build.times('renamed/target').keySet().any { it.contains('Before') }
assert build.file("renamed/$out/it/ByHand.java").exists()
assert build.times("renamed/$out").findAll { it.key.contains('Second') } == context.second

assert build.file("moved/$out").list() as Set == ['.lowergen', 'fresh'] as Set
assert build.tables('moved/target/classes') == ['fresh/Cpu']
assert build.file("removed/$out").list() as Set == ['.lowergen', 'it'] as Set
assert build.tables('removed/target/classes') == ['it/Cpu']

assert build.texts('starter/src/main/java') == context.starter
assert !build.log().contains('[left-over]')
