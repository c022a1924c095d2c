<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>rebuild</artifactId>
    <version>1</version>
  </parent>
  <artifactId>based</artifactId>
</project>
