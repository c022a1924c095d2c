import dev.lowergen.maven.InvokedBuild

def log = new InvokedBuild(basedir).log()

assert log.contains('1 rule proved, 0 refuted, 0 undecided')
assert log =~ /right \.+ SUCCESS/
assert log =~ /wrong \.+ FAILURE/
assert log =~ /\[ERROR\] .*cpu.ltd:2:1: error: this rule is wrong for .* \[wrong-rule\]/
