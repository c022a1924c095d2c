<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lowergen</groupId>
    <artifactId>lowergen-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lowergen-standalone</artifactId>
  <name>Sample: standalone jar</name>
  <description>A build that runs the standalone jar, as Make or a script would.</description>

  <properties>
    <jar>${project.basedir}/../../generator/target/lowergen.jar</jar>
    <generated>${project.build.directory}/generated-sources/lowergen</generated>
  </properties>

  <dependencies>
    <!-- Only so that the jar is built first: it adds nothing to the class path. -->
    <dependency>
      <groupId>dev.lowergen</groupId>
      <artifactId>lowergen-generator</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <!--
    Here the jar comes from the same build, and `mvn test` stops before there is one, so every step
    is bound late. With a jar at hand, run it in generate-sources and move nothing else.
  -->
  <build>
    <sourceDirectory>${generated}</sourceDirectory>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <argument>-jar</argument>
            <argument>${jar}</argument>
          </arguments>
        </configuration>
        <executions>
          <execution>
            <id>generate</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments combine.children="append">
                <argument>generate</argument>
                <argument>src/main/lowergen/tiny.ltd</argument>
                <argument>--output=${generated}</argument>
                <argument>--package=dev.lowergen.samples.tiny</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>help</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments combine.children="append">
                <argument>--help</argument>
              </arguments>
              <outputFile>${project.build.directory}/help.txt</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>version</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments combine.children="append">
                <argument>--version</argument>
              </arguments>
              <outputFile>${project.build.directory}/version.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <phase>package</phase>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <phase>pre-integration-test</phase>
          </execution>
        </executions>
      </plugin>
      <!-- Named after the compiler, so that it runs after it. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <expectedVersion>${project.version}</expectedVersion>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
