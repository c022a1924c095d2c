<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>drift</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>backend</module>
  </modules>
</project>
