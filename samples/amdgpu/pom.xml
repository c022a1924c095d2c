<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lowergen</groupId>
    <artifactId>lowergen-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lowergen-amdgpu</artifactId>
  <name>Sample: AMDGPU</name>
  <description>Six AMD GPUs in one spec, with the same tables as LLVM's.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.lowergen</groupId>
        <artifactId>lowergen-maven-plugin</artifactId>
        <configuration>
          <packageName>dev.lowergen.samples.amdgpu</packageName>
        </configuration>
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
