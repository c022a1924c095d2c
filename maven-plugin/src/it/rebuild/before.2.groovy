import dev.lowergen.maven.InvokedBuild

def build = new InvokedBuild(basedir)
def out = 'target/generated-sources/lowergen'

// Saved again, but the same.
build.write('defaults/src/main/lowergen/top.ltd', build.text('defaults/src/main/lowergen/top.ltd'))
context.untouched = build.times('defaults/target').findAll { it.key =~ /\.(java|class)$/ }

// Even the time of the include is as it was.
def include = build.file('included/outside.inc')
def time = include.lastModified()
build.replace('included/outside.inc', 'FPR', 'Floats')
assert include.setLastModified(time)

build.replace('based/src/main/lowergen/fork.base', 'MUL Expand', 'MUL LibCall')

// What another version of the plugin wrote from the same spec, and later than it.
context.current = build.texts("outdated/$out")
build.replace("outdated/$out/it/CpuTables.java", 'The only instance.', 'An older wording.')

def specs = 'renamed/src/main/lowergen'
assert build.file("$specs/before.ltd").renameTo(build.file("$specs/after.ltd"))
build.write("renamed/$out/it/ByHand.java", 'package it;\n\nfinal class ByHand {}\n')
context.second = build.times("renamed/$out").findAll { it.key.contains('Second') }

build.replace('moved/pom.xml', 'old.home', 'fresh')
assert build.file('removed/src/main/lowergen/gone').deleteDir()

build.replace('starter/src/main/java/it/CpuLowering.java', 'Outcome.generic()', 'Outcome.keep()')
context.starter = build.texts('starter/src/main/java')
true
