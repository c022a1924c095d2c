import dev.lowergen.maven.InvokedBuild

def build = new InvokedBuild(basedir)
def log = build.log()

context.before.each { module, texts ->
  assert build.tables("$module/src/main/generated") == ['it/Arm', 'it/Mips']
  assert build.texts("$module/src/main/generated") == texts
}
assert log =~ /on project folder: no spec in .*lowergn, which does not exist/
assert log =~ /on project includes: no spec in .*; check includes and excludes/
assert log =~ /on project excludes: no spec in .*; check includes and excludes/
assert log =~ /on project partly: .*mips.ltd, which is no longer among the specs/
assert log =~ /on project deleted: no spec in .*, but generated files in /
assert log =~ /on project declared: no spec in .*, which does not exist/

// It only inherits the goal.
assert log =~ /unused \.+ SUCCESS/
assert !build.file('unused/src').exists()
