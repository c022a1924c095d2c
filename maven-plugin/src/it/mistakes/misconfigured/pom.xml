<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>mistakes</artifactId>
    <version>1</version>
  </parent>
  <artifactId>misconfigured</artifactId>
  <properties>
    <lowergen.packageName>my-cpu</lowergen.packageName>
  </properties>
</project>
