import dev.lowergen.maven.InvokedBuild

def build = new InvokedBuild(basedir)
def log = build.log()

assert log.contains('EditedTables.java: error: is stale')
assert log =~ /\n-.*"GPR".*\n\+.*"Words"/
assert log.contains('AddedTables.java: error: is missing')
assert log.contains('DeletedTables.java: error: is an orphan')
assert !log.contains('ByHand')
assert build.texts('backend/tables') == context.drifted

// The next run is word for word what the messages name.
def runs = new Properties()
runs.load(new StringReader(build.text('invoker.properties')))
def goals = runs['invoker.goals.2'].replace('${project.version}', pluginVersion)
assert log.findAll(/run: (.*) \[drift\]/) { it[1] }.unique() ==
    ["mvn -f ${runs['invoker.project.2']} $goals".toString()]
