<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>prove</artifactId>
    <version>1</version>
  </parent>
  <artifactId>wrong</artifactId>
</project>
