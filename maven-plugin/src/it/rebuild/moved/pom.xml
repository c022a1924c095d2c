<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>rebuild</artifactId>
    <version>1</version>
  </parent>
  <artifactId>moved</artifactId>
  <properties>
    <lowergen.packageName>old.home</lowergen.packageName>
  </properties>
</project>
