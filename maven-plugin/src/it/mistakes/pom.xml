<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>mistakes</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>lenient</module>
    <module>strict</module>
    <module>misspelled</module>
    <module>occupied</module>
    <module>misconfigured</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.lowergen</groupId>
        <artifactId>lowergen-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
