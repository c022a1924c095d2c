import dev.lowergen.maven.InvokedBuild

def build = new InvokedBuild(basedir)

assert build.log().contains('Up to date')
assert build.tables('backend/tables') == ['cpu/Added', 'cpu/Edited']
assert build.text('backend/tables/cpu/EditedTables.java').contains('"Words"')
assert build.file('backend/tables/cpu/ByHand.java').exists()
assert !build.file('backend/tables/old').exists()
assert build.texts('backend/tables/.lowergen').size() == 2
