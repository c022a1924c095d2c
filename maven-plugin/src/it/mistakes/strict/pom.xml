<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>mistakes</artifactId>
    <version>1</version>
  </parent>
  <artifactId>strict</artifactId>
  <properties>
    <lowergen.warningsAsErrors>true</lowergen.warningsAsErrors>
  </properties>
  <!-- Not built yet in generate-sources, so a goal that asked for it would not start. -->
  <dependencies>
    <dependency>
      <groupId>it</groupId>
      <artifactId>lenient</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>
</project>
