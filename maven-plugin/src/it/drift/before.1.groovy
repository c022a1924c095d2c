import dev.lowergen.maven.InvokedBuild

// What the jar wrote, the plugin checks and mends.
def build = new InvokedBuild(basedir)
def specs = 'backend/src/main/lowergen'
build.write("$specs/deleted.ltd", build.text("$specs/edited.ltd"))
build.runJar(standaloneJar, 'generate', "$specs/edited.ltd", '-o', 'backend/tables', '--package', 'cpu')
build.runJar(standaloneJar, 'generate', "$specs/deleted.ltd", '-o', 'backend/tables', '--package', 'old')

assert build.file("$specs/deleted.ltd").delete()
build.replace("$specs/edited.ltd", 'GPR', 'Words')
context.drifted = build.texts('backend/tables')
true
