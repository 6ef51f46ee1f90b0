<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tenon</groupId>
    <artifactId>tenon-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tenon-annotations</artifactId>
  <description>The annotations that describe records and transformations</description>

  <properties>
    <module.name>dev.tenon.annotations</module.name>
    <javadoc.onClassPath>false</javadoc.onClassPath>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>26.1.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
