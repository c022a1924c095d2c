<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lowergen</groupId>
    <artifactId>lowergen-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lowergen-checked-in</artifactId>
  <name>Sample: checked-in sources</name>
  <description>Generated sources under version control, with a check that they are current.</description>

  <build>
    <plugins>
      <!-- This and the runtime are all that compiling needs. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/main/generated</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!--
        This only checks. To regenerate, run from the repository's root:
          mvn compile -pl samples/checked-in -am -Dlowergen.mend
      -->
      <plugin>
        <groupId>dev.lowergen</groupId>
        <artifactId>lowergen-maven-plugin</artifactId>
        <configuration>
          <packageName>dev.lowergen.samples.micro</packageName>
        </configuration>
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
