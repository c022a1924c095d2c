<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lowergen</groupId>
    <artifactId>lowergen-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lowergen-benchmarks</artifactId>
  <name>Sample: benchmarks</name>
  <description>Measures lowergen against what it replaces. The build compiles this; -Pbenchmark runs it.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <!-- Which benchmarks to run, with commas between them. -->
    <only>all</only>
    <!-- The folder with programs/kernels. -->
    <lowergen.shared>none</lowergen.shared>
    <errorprone.flags>-Xplugin:ErrorProne -Xep:EnumOrdinal:OFF -XepExcludedPaths:.*/jmh_generated/.*</errorprone.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lowergen</groupId>
      <artifactId>lowergen-amdgpu</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.lowergen</groupId>
      <artifactId>lowergen-generator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.lowergen</groupId>
      <artifactId>lowergen-riscv</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.lowergen</groupId>
        <artifactId>lowergen-maven-plugin</artifactId>
        <configuration>
          <packageName>dev.lowergen.samples.benchmarks.targets</packageName>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>benchmark</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.lowergen.samples.benchmarks.Main</argument>
                    <argument>${project.basedir}/../..</argument>
                    <argument>${only}</argument>
                    <argument>${lowergen.shared}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
