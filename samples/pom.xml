<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lowergen</groupId>
    <artifactId>lowergen-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lowergen-samples</artifactId>
  <packaging>pom</packaging>
  <name>lowergen samples</name>
  <description>Projects that use lowergen as a user's build would.</description>

  <modules>
    <module>quickstart</module>
    <module>standalone</module>
    <module>checked-in</module>
    <module>amdgpu</module>
    <module>riscv</module>
    <module>benchmarks</module>
    <module>manual</module>
  </modules>

  <properties>
    <!-- Samples are to read and run, not to depend on. -->
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lowergen</groupId>
      <artifactId>lowergen-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>dev.lowergen</groupId>
          <artifactId>lowergen-maven-plugin</artifactId>
          <version>${project.version}</version>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <!-- This POM alone is installed, so that a sample still finds its parent when it is copied elsewhere. -->
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <executions>
          <execution>
            <id>parent-of-samples</id>
            <inherited>false</inherited>
            <goals>
              <goal>install</goal>
            </goals>
            <configuration>
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
