<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.tenon</groupId>
    <artifactId>tenon-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>tenon-runtime</artifactId>
  <description>Rows, schemas and the local engine</description>

  <properties>
    <module.name>dev.tenon</module.name>
    <javadoc.onClassPath>false</javadoc.onClassPath>
    <!-- `exports` would have users require JSpecify, for the @Nullable in signatures.
         Generated code is meant to call the default constructors in spi.fold. -->
    <lint.exceptions>-processing,-exports,-missing-explicit-ctor</lint.exceptions>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tenon</groupId>
      <artifactId>tenon-annotations</artifactId>
    </dependency>
  </dependencies>
</project>
