import dev.lowergen.maven.InvokedBuild

def build = new InvokedBuild(basedir)
context.modules = ['folder', 'includes', 'excludes', 'partly', 'deleted', 'declared']
[context.modules, ['arm', 'mips']].combinations().each { module, spec ->
  build.write("$module/src/main/lowergen/${spec}.ltd", 'addRegisterClass(i32, GPR);\n')
}
true
