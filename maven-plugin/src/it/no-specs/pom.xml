<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>no-specs</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>folder</module>
    <module>includes</module>
    <module>excludes</module>
    <module>partly</module>
    <module>deleted</module>
    <module>declared</module>
    <module>unused</module>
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
              <goal>check-generated</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
