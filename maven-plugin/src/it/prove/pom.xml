<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>prove</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>right</module>
    <module>wrong</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.lowergen</groupId>
        <artifactId>lowergen-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <phase>validate</phase>
            <goals>
              <goal>prove</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
