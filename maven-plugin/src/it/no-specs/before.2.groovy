import dev.lowergen.maven.InvokedBuild

def build = new InvokedBuild(basedir)
def set = { module, name, value ->
  build.replace("$module/pom.xml", '</project>',
      "<properties><lowergen.$name>$value</lowergen.$name></properties></project>")
}
set('folder', 'sourceDirectory', 'src/main/lowergn')
set('includes', 'includes', '*.ldt')
set('excludes', 'excludes', '**')
set('partly', 'includes', 'arm.ltd,mpis.ltd')
assert build.file('deleted/src/main/lowergen').deleteDir()
assert build.file('declared/src').deleteDir()

context.before = (context.modules - 'declared').collectEntries {
  [it, build.texts("$it/src/main/generated")]
}
true
