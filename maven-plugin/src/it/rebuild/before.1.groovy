// A backslash and a "u" start an escape even in a Java comment. On Windows they start this file's
// name under its folder; elsewhere they are part of the name.
def specs = new File(basedir, 'paths/src/main/lowergen')
def spec = new File(specs, 'C\\users.ltd')
spec.parentFile.mkdirs()
assert new File(specs, 'cpu.ltd').renameTo(spec)
