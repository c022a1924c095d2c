<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>rebuild</artifactId>
    <version>1</version>
  </parent>
  <artifactId>included</artifactId>
  <!-- Relative paths, in a build that is started in another folder. -->
  <properties>
    <lowergen.sourceDirectory>specs</lowergen.sourceDirectory>
    <lowergen.outputDirectory>target/tables</lowergen.outputDirectory>
  </properties>
</project>
